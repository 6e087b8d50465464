"""Moving each request into a function of its own, its stub, so that the rest can stay in LLVM.

A stub's parameters are the request's variable operands. In its body the request has its function,
its constants, and each marker as a plain address such as `ptr @enzyme_dup`.
"""

import re
from collections import defaultdict
from dataclasses import replace

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.enzyme_abi import Definitions
from xad.frontend.prepare.pointees import passed_pointees, record_pointees
from xad.llvm.text.calls import Call, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, globals_in, quote, result_type

_PASSING = re.compile(r"sret\(|byval\(|align |signext|zeroext|inreg")


def _as_passed(operand: Operand) -> Operand:
    """`operand` with only the attributes that say how it is passed."""
    return operand._replace(attributes=tuple(filter(_PASSING.match, operand.attributes)))


def _signed(operand: Operand) -> Operand:
    """All of Fortran's integers have a sign."""
    if operand.type in ("i8", "i16", "i32") and not operand.attributes:
        return operand._replace(attributes=("signext",))
    return operand


class _Outliner:
    def __init__(self, listing: TextModule) -> None:
        self.listing = listing
        self.markers = enzyme_abi.markers(listing)
        self.stubs: list[str] = []
        self._names = listing.unused_names(enzyme_abi.STUB_PREFIX[1:-1])
        self.pointees = defaultdict[str, list[list[str]]](list)
        """For each differentiated function, what each request's pointers point at."""

    def _operand(self, operand: Operand, values: Definitions, is_function: bool) -> Operand:
        listing = self.listing
        if marker := values.marker(operand.value):
            return Operand("ptr", (), enzyme_abi.marker_variable(listing, marker))
        # Some languages wrap a function's address in an integer or a struct.
        named = [listing.aliasee(name) for name in globals_in(operand.value)]
        if is_function and len(named) == 1 and listing.symbols[named[0]].is_function:
            kept = operand.attributes if operand.type == "ptr" else ()
            return Operand("ptr", kept, named[0])
        return operand

    def _entry_point(self, request: Call, arguments: list[Operand]) -> Symbol:
        """A declaration that `arguments` fit, as markers may have changed their types."""
        declared = self.listing.symbols[request.callee]
        result, *fixed = declared.signature
        given = [argument.type for argument in arguments]
        if fixed[-1:] == ["..."]:
            given = [*given[: len(fixed) - 1], "..."]
        if (result, fixed) == (request.signature[0], given):
            return declared
        name = self.listing.fresh(re.sub(r"\W", "_", request.callee[1:]))
        parameters = ", ".join(str(_as_passed(a)._replace(value="")) for a in arguments)
        fitting = Symbol(name, "function", prefix=f"{request.signature[0]} ", type=parameters)
        self.listing.add(fitting)
        return fitting

    def _position(self, holder: Symbol, request: Call) -> tuple[str, str]:
        """Debug information for a stub and its request, which shows them as part of `holder`."""
        metadata = self.listing.metadata
        chain = list(metadata.inlined_chain(request.location))
        if not chain:
            return "", ""
        outer = metadata.node(self.listing.subprogram(holder))
        outer = outer | {"file": metadata.node(chain[-1]["scope"]).get("file", "null")}
        fields = "".join(
            f"{k}: {outer[k]}, " for k in ("name", "file", "type", "unit") if k in outer
        )
        subprogram = metadata.add(
            f"distinct !DISubprogram({fields}flags: DIFlagArtificial, spFlags: DISPFlagDefinition)"
        )
        location = ""
        for node in reversed(chain):
            scope = f"{node['scope']}, inlinedAt: {location}" if location else subprogram
            place = f"line: {node.get('line', 0)}, column: {node.get('column', 0)}"
            location = metadata.add(f"!DILocation({place}, scope: {scope})")
        return f" !dbg {subprogram}", f", !dbg {location}"

    def outline(self, holder: Symbol, request: Call, values: Definitions) -> str:
        """Make the stub for `request`, and return the call that takes the request's place."""
        listing, position = self.listing, enzyme_abi.function_position(request.arguments)
        if enzyme_abi.compiler_of(listing, holder) == "flang":
            request.arguments = list(map(_signed, request.arguments))
        arguments, passed, parameters = list[Operand](), list[Operand](), list[Operand]()
        for index, given in enumerate(request.arguments):
            operand = self._operand(given, values, index == position)
            if operand.value.startswith("%"):
                passed.append(_as_passed(operand))
                operand = operand._replace(value=f"%argument_{index}")
                parameters.append(_as_passed(operand))
            arguments.append(operand)
        if arguments[position:] and arguments[position].value in listing.symbols:
            found = passed_pointees(listing, request.arguments[position + 1 :], values)
            self.pointees[arguments[position].value].append(found)

        words, kind = result_type(request.prefix)
        result = " ".join([*filter(_PASSING.match, words), kind, ""])
        entry_point = self._entry_point(request, arguments)
        subprogram, location = self._position(holder, request)
        inner = Call(
            "" if kind == "void" else "%result",
            "call",
            f"{result}({', '.join(entry_point.signature[1:])}) ",
            entry_point.name,
            arguments,
            listing.group(listing.attributes(request.suffix)) + location,
        )
        attributes = [
            a for a in listing.attributes(holder.suffix) if a.startswith(('"', "uwtable"))
        ]
        attributes.append(f'"xad_source"={quote(listing.source_name(holder))}')
        uses = re.findall(rf"{re.escape(request.result)}(?![\w.])", holder.body)
        attributes += ['"xad_result_unused"'] * (bool(request.result) and len(uses) == 1)
        stub = Symbol(
            next(self._names),
            "function",
            "internal",
            prefix=result,
            type=", ".join(map(str, parameters)),
            suffix=listing.group(attributes) + subprogram,
            body=f"entry:\n{inner}\n  ret {kind} {inner.result}",
        )
        listing.add(stub)
        self.stubs.append(stub.name)
        opcode = "invoke" if request.opcode == "invoke" else "call"
        return str(
            replace(request, opcode=opcode, prefix=result, callee=stub.name, arguments=passed)
        )


def outline_requests(listing: TextModule) -> list[str]:
    """Give every request a stub, remove what the program cannot reach, and return the stubs."""
    outliner, entry_points = _Outliner(listing), enzyme_abi.entry_points(listing)
    for name in entry_points:
        listing.add(listing.symbols[name].declaration())
    for holder in listing.functions():
        if enzyme_abi.is_stub(holder.name):  # This IR has been through xad-opt.
            outliner.stubs.append(holder.name)
        elif "__enzyme_" in holder.body:
            values = Definitions(holder, outliner.markers)
            holder.body = rewrite_calls(
                holder.body,
                entry_points.__contains__,
                lambda call, h=holder, v=values: outliner.outline(h, call, v),
            )
    for name, requests in outliner.pointees.items():
        if all(request == requests[0] for request in requests):
            record_pointees(listing, listing.symbols[name], requests[0])
    listing.keep(live := listing.live())
    return [name for name in outliner.stubs if name in live]
