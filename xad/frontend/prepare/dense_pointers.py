"""Lowers `__enzyme_todense(load, store, extra...)`, which gives a pointer with no memory behind it.

Whatever uses such a dense pointer is inlined into the function that made it. Each access then
becomes a call, with the offset in bytes from that pointer:

    %v = load double, ptr %q    becomes    %v = call double @load(i64 %offset, extra...)

That happens twice: before differentiation for the program's own accesses, and after it for those of
the derivatives. Until then no optimiser may take the pointer for memory. It would hand a stored
value to a later load, and a `store` that adds up its values would count that one twice.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import cast

import llvmlite.binding as llvm

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.call_sites import CallSite, conversion, declarations, replace_calls
from xad.frontend.prepare.idle_iterations import skip_idle_iterations
from xad.frontend.prepare.inline_wrappers import inline_and_simplify
from xad.frontend.prepare.markers import MarkedValues, marker_variable, markers_of
from xad.frontend.prepare.optimisation import parse, run_passes
from xad.frontend.prepare.optimisation_barriers import mark_functions_with_rules
from xad.graphs import reachable
from xad.llvm.native import Target, pass_builder
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import (
    Alloca,
    Call,
    Instruction,
    Load,
    Return,
    Store,
    calls_in,
    located,
    parse_all,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import error_at
from xad.llvm.text.pointers import Pointers
from xad.llvm.text.syntax import Operand, result_type

_DENSE = "@xad_dense_pointer"
"""What `__enzyme_todense` is called once it is checked, so that it is not taken for a request."""
_UNNEEDED = "@xad_unneeded_output"
"""An identity function, which marks a primal for `_drop_unneeded_outputs`."""
_NO_ACCESS = ("", "icmp", "ptrtoint")
_DERIVING = (
    "getelementptr", "phi", "select", "freeze", "insertelement", "extractelement", "shufflevector",
)  # fmt: skip
_NAN = "0x7FF8000000000000"
_MAX_ROUNDS = 32
_FIRST_ADDRESS, _SPACING = 1 << 62, 1 << 48
"""Dense pointers get addresses that no memory has, far enough apart never to overlap."""


def has_dense_pointers(module: TextModule) -> bool:
    return _DENSE in module.symbols


def lower_dense_pointers(module: TextModule, target: Target) -> TextModule:
    """Returns the program with its own accesses rewritten. Its requests keep their pointers."""
    if not declarations(module, "__enzyme_todense"):
        return module
    replace_calls(module, "__enzyme_todense", _checked)
    return _rewrite_accesses(module, target, count(_FIRST_ADDRESS, _SPACING))[0]


def finish_dense_pointers(module: TextModule, target: Target) -> TextModule:
    """Returns the program, which now has its derivatives, with no dense pointer left."""
    # These addresses lie on the other side of the first from those given before.
    module, names = _rewrite_accesses(module, target, count(_FIRST_ADDRESS - _SPACING, -_SPACING))
    for name in names:
        _drop_unneeded_outputs(module.symbols[name])
        # The search for idle iterations finds the function by its name, after O2.
        module.edit_attributes(module.symbols[name], _never_inlined)
    module = TextModule(str(run_passes(parse(module), target, 2, 0)))
    for name in names & module.symbols.keys():
        skip_idle_iterations(module, module.symbols[name])
    return module


def _never_inlined(attributes: list[str]) -> list[str]:
    return [*(each for each in attributes if each not in ("alwaysinline", "noinline")), "noinline"]


def flattened(copy: TextModule, target: Target) -> TextModule:
    """Returns a working copy with its calls inlined and its variables in registers.

    This stands in for O2. It keeps a dense shadow out of memory, and so off the tape.
    """
    for holder in _holders(copy):
        for call in calls_in(holder.body, _DENSE.__eq__):
            problem = "a request is given a dense pointer that differentiated code has made"
            remedy = "call __enzyme_todense outside the outermost request, and pass the pointer in"
            raise error_at(copy, holder, str(call), problem, remedy)
    kept = {*enzyme_abi.registered_functions(copy), *mark_functions_with_rules(copy)}
    names = {each.name for each in copy.functions() if not enzyme_abi.is_stub(each.name)}
    for name in names:
        function = copy.symbols[name]
        function.body = rewrite_calls(function.body, (names - kept).__contains__, _inlined)
    module = parse(inline_and_simplify(copy, names, True, target))
    # A loop that tests at its end has a trip count that xad can see.
    rotation = llvm.create_new_module_pass_manager()
    rotation.add_loop_rotate_pass()
    rotation.run(module, pass_builder(0, target))
    return TextModule(str(module))


def _checked(site: CallSite) -> str:
    """Returns a call of `_DENSE`, whose extra arguments have the types that `load` takes."""
    load, store = site.function_at(0), site.function_at(1)
    if load is None or store is None or site.call.signature[0] != "ptr":
        raise site.error(
            "the load or the store of __enzyme_todense is not known at compile time",
            "name them as its first two arguments, and declare its result as a pointer",
        )
    element, *parameters = load.signature
    extras = site.call.arguments[2:]
    conversions = [conversion(*pair) for pair in zip(extras, parameters[1:], strict=False)]
    fits = parameters[:1] == ["i64"] and list(store.signature[1:]) == [element, *parameters]
    if not fits or len(parameters) != 1 + len(extras) or None in conversions:
        raise site.error(
            "the load and the store of __enzyme_todense do not fit its other arguments",
            "write them as T load(int64_t offset, extra...) and"
            " void store(T value, int64_t offset, extra...)",
        )
    site.module.declare(_DENSE, "ptr", "...")
    names = [site.new_local() for _ in extras]
    given = [f"ptr {load.name}", f"ptr {store.name}"]
    given += (f"{type} {name}" for type, name in zip(parameters[1:], names, strict=True))
    return site.replaced_by(
        *(f"{name} = {each}" for name, each in zip(names, conversions, strict=True)),
        f"{site.call.result} = call ptr (...) {_DENSE}({', '.join(given)})",
    )


def _holders(module: TextModule) -> list[Symbol]:
    return [function for function in module.functions() if f"{_DENSE}(" in function.body]


def _inlined(call: Call) -> str:
    return str(replace(call, suffix=f" alwaysinline{call.suffix}"))


def _derived(instructions: list[Instruction], roots: Iterable[str]) -> set[str]:
    """Returns `roots`, and the pointers and vectors of pointers that may come from them."""
    users = defaultdict[str, list[str]](list)
    for each in instructions:
        for name in each.names_used if each.opcode in _DERIVING else ():
            users[name].append(each.result)
    return set(reachable(roots, users.__getitem__))


def _rewrite_accesses(
    module: TextModule, target: Target, addresses: Iterator[int]
) -> tuple[TextModule, set[str]]:
    """Returns the module with its accesses rewritten, and the functions that held them."""
    changed = {holder.name for holder in _holders(module)}
    for _ in range(_MAX_ROUNDS):  # What is still hidden after that is reported below.
        if not changed:
            break
        module = inline_and_simplify(module, changed, True, target)
        changed = {name for holder in _holders(module) for name in _mark_users(module, holder)}
    module.keep(module.live())
    holders = _holders(module)
    for holder in holders:
        _Holder(module, holder).rewrite(addresses)
    if not _holders(module):
        module.symbols.pop(_DENSE, None)
    return module, {holder.name for holder in holders}


def _mark_users(module: TextModule, holder: Symbol) -> set[str]:
    """Marks for inlining the calls that hide a use of a dense pointer, and returns the callers."""
    values, instructions = Definitions(holder), parse_all(holder.body)
    found = _derived(instructions, (each.result for each in calls_in(holder.body, _DENSE.__eq__)))
    # A local object that holds one, such as a span, stays in memory until its methods are inlined.
    stores = (each for each in instructions if isinstance(each, Store) and each.value in found)
    objects = {values.base(each.address) for each in stores}
    found |= _derived(instructions, (name for name in objects if isinstance(values[name], Alloca)))
    kept = enzyme_abi.registered_functions(module) | enzyme_abi.entry_points(module)

    def can_inline(name: str) -> bool:
        is_defined = name in module.symbols and bool(module.symbols[name].body)
        return is_defined and name not in (holder.name, *kept)

    def mark(call: Call) -> str:
        is_user = any(argument.value in found for argument in call.arguments)
        return _inlined(call) if is_user else str(call)

    before = {function.name: function.body for function in module.functions()}
    holder.body = rewrite_calls(holder.body, can_inline, mark)
    if any(isinstance(each, Return) and each.value in found for each in instructions):
        holder.make_internal()  # It has no meaning by itself, and dies once it is inlined.
        for caller in module.functions():
            caller.body = rewrite_calls(caller.body, holder.name.__eq__, _inlined)
    return {name for name, body in before.items() if module.symbols[name].body != body}


class _DensePointer:
    """One call of `_DENSE`, and the pointers that are derived from it."""

    def __init__(self, module: TextModule, holder: Symbol, made: Call) -> None:
        self.made = made
        self.load, self.store = (module.symbols[each.value] for each in made.arguments[:2])
        self.element = self.load.signature[0]
        pointers = Pointers(holder, [made.result], is_deep=False)
        self.certain = pointers.found
        self.possible = _derived(pointers.instructions, [made.result])
        """With a width, for one, an access may choose its lane's pointer at run time."""
        self.is_in_request = False


class _Holder:
    """Rewrites the uses of the dense pointers that one function makes."""

    def __init__(self, module: TextModule, function: Symbol) -> None:
        self.module = module
        self.function = function
        made = calls_in(function.body, _DENSE.__eq__)
        self._pointers = [_DensePointer(module, function, call) for call in made]
        self._entry_points = enzyme_abi.entry_points(module)
        self._markers = MarkedValues(function, markers_of(module))
        self._numbers = count()

    def rewrite(self, addresses: Iterator[int]) -> None:
        """Rewrites the accesses, and gives an address to each pointer that no request needs."""
        body = "\n".join(map(self._rewritten, parse_all(self.function.body)))
        finished = {each.made.result for each in self._pointers if not each.is_in_request}

        def address(call: Call) -> str:
            if call.result not in finished:
                return str(call)
            return f"  {call.result} = inttoptr i64 {next(addresses)} to ptr"

        self.function.body = rewrite_calls(body, _DENSE.__eq__, address)

    def _rewritten(self, each: Instruction) -> str:
        """Returns the text that stands for one instruction."""
        used = [pointer for pointer in self._pointers if pointer.possible & {*each.names_used}]
        if not used or each.opcode in _NO_ACCESS:
            return each.line
        # Another phi might bring the pointer of an earlier iteration, which had other extras.
        is_safe = each.opcode != "phi" or each.result in used[0].certain
        if each.opcode in _DERIVING and is_safe:
            return each.line
        if each.call and each.call.callee in self._entry_points:
            return self._request(each.call, used)
        is_plain = isinstance(each, Load | Store) and "atomic" not in each.flags
        if is_plain and all(each.type_at(0) == pointer.element for pointer in used):
            return self._access(cast(Load | Store, each), used)
        use = each.call.callee[1:] if each.call else f"{each.opcode} {each.type_at(0)}"
        raise error_at(
            self.module,
            self.function,
            str(used[0].made),
            f"xad cannot follow this dense pointer through '{use}'",
            f"only index it, to load and store values of the type {used[0].element}",
        )

    def _request(self, request: Call, used: list[_DensePointer]) -> str:
        """Puts a marker after each dense pointer of a request, and marks its unneeded outputs."""
        lines: list[str] = []
        given = request.arguments
        for pointer in used:
            pointer.is_in_request = True
            for n in range(1, len(given) - 1):
                is_unneeded = self._markers.marker(given[n - 1].value) == "enzyme_dupnoneed"
                if is_unneeded and given[n + 1].value in pointer.certain:
                    self.module.declare(_UNNEEDED, "ptr", "ptr")
                    name = f"%xad.unneeded.{next(self._numbers)}"
                    lines.append(f"  {name} = call ptr {_UNNEEDED}(ptr {given[n].value})")
                    given[n] = Operand("ptr", (), name)
        marker = Operand("ptr", (), marker_variable(self.module, "enzyme_xad_dense"))
        request.arguments = []
        for argument in given:
            is_dense = any(argument.value in pointer.possible for pointer in used)
            request.arguments += (argument, marker) if is_dense else (argument,)
        request.prefix = " ".join([*result_type(request.prefix)[0], request.signature[0], ""])
        return "\n".join([*lines, str(request)])

    def _access(self, access: Load | Store, used: list[_DensePointer]) -> str:
        """Returns a call of a new function, which finds the pointer that an address comes from."""
        result = access.type if isinstance(access, Load) else "void"
        answer = "%answer" if isinstance(access, Load) else ""
        passed: list[Operand] = []

        def parameter(type: str, value: str) -> str:
            passed.append(Operand(type, (), value))
            return f"%a{len(passed) - 1}"

        address = parameter("ptr", access.address)
        stored = [parameter(access.type, access.value)] if isinstance(access, Store) else []
        lines = [f"%address = ptrtoint ptr {address} to i64"]
        for n, pointer in enumerate(used):
            function = pointer.store if stored else pointer.load
            extras = [parameter(each.type, each.value) for each in pointer.made.arguments[2:]]
            pairs = zip(function.parameters, (*stored, f"%offset{n}", *extras), strict=True)
            arguments = [each._replace(value=value) for each, value in pairs]
            call = Call(
                answer and f"{answer}{n}", "call", function.prefix, function.name, arguments, ""
            )
            is_certain = access.address in pointer.certain
            lines += (
                f"%start{n} = ptrtoint ptr {parameter('ptr', pointer.made.result)} to i64",
                f"%offset{n} = sub i64 %address, %start{n}",
                f"%shifted{n} = add i64 %offset{n}, {_SPACING // 2}",
                f"%is_near{n} = icmp ult i64 %shifted{n}, {_SPACING}",
                f"br i1 {'true' if is_certain else f'%is_near{n}'}, label %dense{n}, label %not{n}",
                f"dense{n}:",
                str(call).strip(),
                f"ret {result} {call.result}",
                f"not{n}:",
            )
        if stored:
            lines.append(f"store {access.type} {stored[0]}, ptr {address}, align 1")
        else:
            lines.append(f"{answer} = load {result}, ptr {address}, align 1")
        name = self.module.fresh("xad_dense_access")
        parameters = ", ".join(f"{each.type} %a{n}" for n, each in enumerate(passed))
        self.module.define(name, result, parameters, [*lines, f"ret {result} {answer}"])
        place = located(access.location)
        return str(Call(access.result, "call", f"{result} ", name, passed, place))


def _drop_unneeded_outputs(holder: Symbol) -> None:
    """Removes the stores to each `enzyme_dupnoneed` primal whose shadow is dense, if it can.

    That is so if nothing reads it back. Enzyme never writes such a primal, so programs also pass a
    made-up address for it. What is read from that becomes NaN.
    """
    for made in list(calls_in(holder.body, _UNNEEDED.__eq__)):
        address = made.arguments[0].value
        pointers = Pointers(holder, [made.result], is_deep=False)
        edits: dict[str, str] = {}
        is_read = False
        for each in pointers.instructions:
            if isinstance(each, Store) and pointers.is_accessed_by(each):
                edits[each.line] = ""
            elif isinstance(each, Load) and pointers.is_accessed_by(each):
                unknown = _NAN if each.type in ("float", "double") else "poison"
                edits[each.line] = f"  {each.result} = freeze {each.type} {unknown}"
                is_read = True
            elif each.result not in pointers.found and each.opcode not in _NO_ACCESS:
                is_read = is_read or not pointers.found.isdisjoint(each.names_used)
        if is_read and not address.startswith(("null", "inttoptr")):
            edits.clear()
        edits[str(made)] = f"  {made.result} = getelementptr i8, ptr {address}, i64 0"
        holder.body = "\n".join(edits.get(each.line, each.line) for each in pointers.instructions)
