"""Moves each request into a function of its own, its stub, so that the rest can stay in LLVM.

A stub's parameters are the request's variable operands. In its body the request has its function,
its constants, and each marker as a plain address:

    define internal double @xad_request_1(double %x) {
      %result = call double (ptr, ...) @__enzyme_autodiff(ptr @f, ptr @enzyme_out, double %x)
"""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cached_property, partial

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.chosen_functions import MAY_NOT_FIT, address_taken, dispatcher
from xad.frontend.prepare.empty_parameters import (
    FOREIGN_ATTRIBUTE,
    FOREIGN_MARKER,
    record_empty_parameters,
)
from xad.frontend.prepare.markers import MarkedValues, marker_variable, markers_of
from xad.frontend.prepare.pointees import passed_pointees, record_pointees
from xad.llvm.text.instructions import Call, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, globals_in, locals_in, quote, result_type

_PASSING = re.compile(r"sret\(|byval\(|align |signext|zeroext|inreg")
"""The attributes that say how a value is passed."""


def _as_passed(operand: Operand) -> Operand:
    """Returns `operand` with only the attributes that say how it is passed."""
    return operand._replace(attributes=tuple(filter(_PASSING.match, operand.attributes)))


def _signed(operand: Operand) -> Operand:
    """Returns an argument from Fortran, all of whose integers have a sign, marked as signed."""
    if operand.type in ("i8", "i16", "i32") and not operand.attributes:
        return operand._replace(attributes=("signext",))
    return operand


class _Outliner:
    """Makes the stubs of one module."""

    def __init__(self, module: TextModule) -> None:
        self.module = module
        self.markers = markers_of(module)
        self.stubs: list[str] = []
        self._names = module.unused_names(enzyme_abi.STUB_PREFIX[1:-1])
        self.pointees = defaultdict[str, list[list[str]]](list)
        """For each differentiated function, what each request's pointers point at."""

    def _operand(self, operand: Operand, values: MarkedValues, is_function: bool) -> Operand:
        """Returns an argument as the stub has it, with a marker or a function as an address."""
        module = self.module
        if marker := values.marker(operand.value):
            return Operand("ptr", (), marker_variable(module, marker))
        # Some languages wrap a function's address in an integer or a struct.
        named = [module.aliasee(name) for name in globals_in(operand.value)]
        if is_function and len(named) == 1 and module.symbols[named[0]].is_function:
            kept = operand.attributes if operand.type == "ptr" else ()
            return Operand("ptr", kept, named[0])
        return operand

    def _entry_point(self, request: Call, arguments: list[Operand]) -> Symbol:
        """Returns a declaration that `arguments` fit, as markers may have changed their types."""
        declared = self.module.symbols[request.callee]
        result, *fixed = declared.signature
        given = [argument.type for argument in arguments]
        if fixed[-1:] == ["..."]:
            given = [*given[: len(fixed) - 1], "..."]
        if (result, fixed) == (request.signature[0], given):
            return declared
        name = self.module.fresh(re.sub(r"\W", "_", request.callee[1:]))
        parameters = ", ".join(str(_as_passed(a)._replace(value="")) for a in arguments)
        fitting = Symbol(name, "function", prefix=f"{request.signature[0]} ", type=parameters)
        self.module.add(fitting)
        return fitting

    def _position(self, holder: Symbol, request: Call) -> tuple[str, str]:
        """Returns debug information for a stub and its request, which puts them in `holder`."""
        metadata = self.module.metadata
        chain = list(metadata.inlined_chain(request.location))
        if not chain:
            return "", ""
        outer = metadata.node(self.module.subprogram(holder))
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

    def _stub_attributes(self, holder: Symbol, request: Call) -> list[str]:
        """Returns the attributes of a stub, which is compiled for the same target as `holder`."""
        inherited = self.module.attributes(holder.suffix)
        attributes = [each for each in inherited if each.startswith(('"', "uwtable"))]
        attributes.append(f'"xad_source"={quote(self.module.source_name(holder))}')
        if request.result and locals_in(holder.body).count(request.result) == 1:
            attributes.append('"xad_result_unused"')
        return attributes

    @cached_property
    def _address_taken(self) -> list[str]:
        return address_taken(self.module)

    def outline(self, holder: Symbol, values: MarkedValues, request: Call) -> str:
        """Makes the stubs for `request`, and returns the call that takes its place in `holder`."""
        position = enzyme_abi.function_position(request.arguments)
        named = request.arguments[position:][:1]
        candidates = list[str]()
        if named and named[0].type == "ptr" and named[0].value.startswith("%"):
            # A function cannot be differentiated inside itself.
            candidates = [
                f for f in self._address_taken if holder.name not in self.module.reach([f])
            ]
        if not candidates or "virtualreverse" in request.callee or values.marker(named[0].value):
            return str(self._stub_call(holder, values, request))

        def call_for(function: str) -> Call:
            arguments = list(request.arguments)
            arguments[position] = named[0]._replace(value=function)
            call = self._stub_call(holder, values, replace(request, arguments=arguments))
            self.module.add_attribute(self.module.symbols[call.callee], MAY_NOT_FIT)
            return call

        calls = [(function, call_for(function)) for function in candidates]
        return str(dispatcher(self.module, named[0], calls, call_for(named[0].value)))

    def _stub_call(self, holder: Symbol, values: MarkedValues, request: Call) -> Call:
        """Makes the stub for `request`, and returns a call of it."""
        module = self.module
        position = enzyme_abi.function_position(request.arguments)
        if enzyme_abi.compiler_of(module, holder) == "flang":
            request.arguments = list(map(_signed, request.arguments))
        arguments: list[Operand] = []  # Of the request, inside the stub.
        passed: list[Operand] = []  # To the stub.
        parameters: list[Operand] = []
        for index, given in enumerate(request.arguments):
            operand = self._operand(given, values, index == position)
            if operand.value.startswith("%"):
                passed.append(_as_passed(operand))
                operand = operand._replace(value=f"%argument_{index}")
                parameters.append(_as_passed(operand))
            arguments.append(operand)
        attributes = module.attributes(request.suffix)
        if arguments[position:] and arguments[position].value in module.symbols:
            found = passed_pointees(module, request.arguments[position + 1 :], values)
            self.pointees[arguments[position].value].append(found)
            function = module.symbols[arguments[position].value]
            if FOREIGN_ATTRIBUTE in attributes and record_empty_parameters(module, function):
                arguments.append(Operand("ptr", (), marker_variable(module, FOREIGN_MARKER)))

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
            module.group(each for each in attributes if each != FOREIGN_ATTRIBUTE) + location,
        )
        stub = Symbol(
            next(self._names),
            "function",
            "internal",
            prefix=result,
            type=", ".join(map(str, parameters)),
            suffix=module.group(self._stub_attributes(holder, request)) + subprogram,
            body=f"entry:\n{inner}\n  ret {kind} {inner.result}",
        )
        module.add(stub)
        self.stubs.append(stub.name)
        opcode = "invoke" if request.opcode == "invoke" else "call"
        return replace(request, opcode=opcode, prefix=result, callee=stub.name, arguments=passed)


def outline_requests(module: TextModule) -> list[str]:
    """Gives every request a stub, removes what the program cannot reach, and returns the stubs."""
    outliner = _Outliner(module)
    entry_points = enzyme_abi.entry_points(module)
    for name in entry_points:
        module.add(module.symbols[name].declaration())
    for holder in module.functions():
        if enzyme_abi.is_stub(holder.name):  # This IR has been through xad-opt.
            outliner.stubs.append(holder.name)
        elif "__enzyme_" in holder.body:
            values = MarkedValues(holder, outliner.markers)
            outline = partial(outliner.outline, holder, values)
            holder.body = rewrite_calls(holder.body, entry_points.__contains__, outline)
    for name, requests in outliner.pointees.items():
        if all(request == requests[0] for request in requests):
            record_pointees(module, module.symbols[name], requests[0])
    module.keep(live := module.live())
    return [name for name in outliner.stubs if name in live]
