"""Makes single values and calls inactive, in a way that LLVM's optimiser cannot undo.

A number passes through an identity function that is registered as inactive. A pointer is followed
to the loads and stores that use it, and their numbers are treated so. That must come before
optimisation, which would hand a stored value straight to a later load.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from xad.frontend.prepare import enzyme_abi
from xad.llvm import native
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import (
    Call,
    Load,
    Return,
    Store,
    parse,
    rewrite,
    rewrite_calls,
    without_debug_records,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import error_at
from xad.llvm.text.pointers import THREAD_LOCAL, Pointers
from xad.llvm.text.syntax import (
    Operand,
    globals_in,
    locals_in,
    plain,
    rename_locals,
    result_type,
    split_type,
)
from xad.llvm.text.variables import at_entry

_RESULT = -1
_IDENTITY = ("nounwind", "willreturn", "nosync", "nofree", "speculatable", "memory(none)")
FLOAT = re.compile(r"\b(half|bfloat|float|double|x86_fp80|fp128)\b|%")
"""Matches a type that may hold a float, as any named type may."""
_COPIES = ("@llvm.memcpy", "@llvm.memmove", "@llvm.memset", "@memcpy", "@memmove", "@memset")
_NO_ACCESS = (
    "@llvm.lifetime",
    "@llvm.dbg",
    "@llvm.assume",
    "@llvm.invariant",
    "@llvm.objectsize",
    THREAD_LOCAL,
)


def private_copy(
    module: TextModule, function: Symbol, stem: str = "xad_inactive_variant"
) -> Symbol:
    """Adds an internal copy of `function` to the module, and returns it."""
    copy = replace(function, name=module.fresh(stem))
    copy.make_internal()
    # Debug information may describe only one function.
    copy.suffix = re.sub(r" !dbg !\d+", "", copy.suffix)
    copy.body = without_debug_records(copy.body)
    module.add(copy)
    return copy


class InactiveValues:
    """Collects what is inactive in a module, and then applies that."""

    def __init__(self, module: TextModule) -> None:
        self.module = module
        self._values = defaultdict[str, list[str]](list)
        """For each function, the local values that are inactive."""
        self._signatures = defaultdict[str, set[int]](set)
        """For each function, the parameters that are inactive, and `_RESULT` if its result is."""
        self._variables = set[str]()
        self._identities: dict[str, str] = {}
        self._variants: dict[tuple[str, tuple[int, ...], bool], str] = {}
        self._count = 0
        self._ruled = set[str]()
        """The functions whose bodies do not give their derivatives."""

    def value_in(self, function: Symbol, value: str) -> None:
        self._values[function.name].append(value)

    def parameter_of(self, function: Symbol, index: int) -> None:
        self._signatures[function.name].add(index)

    def result_of(self, function: Symbol) -> None:
        self._signatures[function.name].add(_RESULT)

    def variables(self, names: Iterable[str]) -> None:
        self._variables.update(names)

    def store(self, store: Store) -> str:
        """Returns instructions that store the same value as `store` does, with no derivative."""
        if store.type.startswith("ptr") or not store.value.startswith("%"):
            return store.line
        name, constant = self._constant(store.type, store.value)
        return f"  {constant}\n{store.with_value(name)}"

    def wrap(self, call: Call, arguments: Iterable[int] = (), result: bool = False) -> Symbol:
        """Points `call` at a new function that makes the call, with these parts inactive."""
        operands = list(call.arguments)
        is_indirect = call.callee.startswith("%")
        if is_indirect:
            operands.append(Operand("ptr", (), call.callee))
        # Constants stay in the wrapper, since an intrinsic may need them to be constant.
        passed = [n for n, x in enumerate(operands) if x.value.startswith("%")]
        inner = [x._replace(value=f"%a{n}") if n in passed else x for n, x in enumerate(operands)]
        words, type = result_type(call.prefix)
        value = "" if type == "void" else "%result"
        callee = inner[-1].value if is_indirect else call.callee
        made = Call(value, "call", call.prefix, callee, inner[: len(call.arguments)], "")
        extension = [word for word in words if word in ("zeroext", "signext")]
        wrapper = Symbol(
            self.module.fresh("xad_wrapped_call"),
            "function",
            "internal",
            prefix=" ".join([*extension, type, ""]),
            type=", ".join(str(inner[n]) for n in passed),
            body=f"entry:\n{made}\n  ret {type} {value}",
        )
        self.module.add(wrapper)
        for index in set(arguments).intersection(passed):
            self.value_in(wrapper, f"%a{index}")
        if result:
            self.result_of(wrapper)
        call.opcode = "invoke" if call.opcode == "invoke" else "call"
        call.prefix, call.callee = wrapper.prefix, wrapper.name
        call.arguments = [operands[n] for n in passed]
        return wrapper

    def apply(self) -> None:
        """Rewrites the module for all that has been collected."""
        if not (self._signatures or self._values or self._variables):
            return
        self._ruled = enzyme_abi.registered_functions(self.module)
        self._ruled |= enzyme_abi.entry_points(self.module)
        self._apply_at_calls()
        for name, positions in self._signatures.items():
            function = self.module.symbols[name]
            if function.body:
                self._values[name] += (function.parameters[n].value for n in positions - {_RESULT})
            if function.body and _RESULT in positions:
                function.body = rewrite(function.body, Return, self._return)
        for name, types in self._types().items():
            function = self.module.symbols[name]
            pointers = {value for value, type in types.items() if type.startswith("ptr")}
            for value in sorted(types.keys() - pointers):
                self.hide(function, value, types[value])
            if pointers:
                self._follow(function, pointers, is_strict=True)
        for function in self.module.functions():
            if self._variables and not self._variables.isdisjoint(globals_in(function.body)):
                self._follow(function, self._variables, is_strict=False)

    def _apply_at_calls(self) -> None:
        """Applies what is said of a function that has no body, or of a returned pointer."""
        symbols = self.module.symbols
        signatures = dict(self._signatures)

        def is_for_callers(name: str) -> bool:
            return name in signatures and (not symbols[name].body or returns_pointer(name))

        def returns_pointer(name: str) -> bool:
            return _RESULT in signatures[name] and symbols[name].signature[0].startswith("ptr")

        def at_call(call: Call) -> str:
            positions = signatures[call.callee]
            if returns_pointer(call.callee):
                self.value_in(caller, call.result)
            if not symbols[call.callee].body:
                self.wrap(call, positions, _RESULT in positions)
            return str(call)

        if not signatures:
            return
        for caller in self.module.functions():
            caller.body = rewrite_calls(caller.body, is_for_callers, at_call)

    def _types(self) -> dict[str, dict[str, str]]:
        """Returns, for each function, the types of its inactive values. Only LLVM knows them."""
        if not any(self._values.values()):
            return {}
        module = native.parse(str(self.module), self.module.setting("source_filename"))
        found: dict[str, dict[str, str]] = {}
        for name, values in self._values.items():
            function, parsed = self.module.symbols[name], module.get_function(plain(name))
            types = {parameter.value: parameter.type for parameter in function.parameters}
            names = Definitions(function).names
            made = (str(each.type) for block in parsed.blocks for each in block.instructions)
            spelled = (split_type(type)[0] for type in made if type != "void")
            types |= zip(names, spelled, strict=True)
            found[name] = {value: types[value] for value in values}
        return found

    def _constant(self, type: str, value: str) -> tuple[str, str]:
        """Returns a name for `value` with no derivative, and the instruction that defines it."""
        if type not in self._identities:
            name = self._identities[type] = self.module.fresh("xad_constant")
            identity = Symbol(name, "function", "internal", prefix=f"{type} ", type=f"{type} %x")
            identity.suffix, identity.body = self.module.group(_IDENTITY), f"  ret {type} %x"
            self.module.add(identity)
            enzyme_abi.register(self.module, "inactivefn", identity)
        self._count += 1
        name = f"%{plain(self._identities[type])}.{self._count}"
        return name, f"{name} = call {type} {self._identities[type]}({type} {value})"

    def _return(self, ret: Return) -> str:
        """Returns instructions that return the same number as `ret` does, with no derivative."""
        if ret.type.startswith(("void", "ptr")):
            return ret.line
        name, constant = self._constant(ret.type, ret.value)
        return f"  {constant}\n  ret {ret.type} {name}"

    def hide(self, function: Symbol, value: str, type: str) -> None:
        """Puts a copy of `value` with no derivative in the place of all its uses."""
        name, constant = self._constant(type, value)
        lines = rename_locals(function.body, {value: name}).split("\n")
        start = f"  {name} = "
        position = next((n for n, line in enumerate(lines) if line.startswith(start)), None)
        if position is None:  # It is a parameter.
            function.body = "\n".join(lines)
            at_entry(function, [constant])
            return
        lines[position] = lines[position].replace(name, value, 1)
        while parse(lines[position + 1]).opcode in ("phi", "landingpad"):
            position += 1
        lines.insert(position + 1, f"  {constant}")
        function.body = "\n".join(lines)

    def _follow(self, function: Symbol, roots: Iterable[str], is_strict: bool) -> None:
        """Lets no derivative through the memory that the pointers `roots` lead to.

        The analysis knows an inactive variable wherever its address goes. So for one of those,
        which is not `is_strict`, it is enough to hide the stores that the optimiser would see.
        """
        pointers = Pointers(function, roots, is_strict)
        lines: list[str] = []
        loaded: dict[str, str] = {}
        for each in pointers.instructions:
            line = each.line
            if is_strict and not pointers.is_followed(each):
                raise self._lost(function, line)
            if isinstance(each, Store) and pointers.is_accessed_by(each):
                if is_strict or FLOAT.search(each.type):
                    line = self.store(each)
            elif isinstance(each, Load) and pointers.is_accessed_by(each):
                if is_strict and each.result not in pointers.found:
                    loaded[each.result] = each.type
            elif each.call and not each.calls(*_NO_ACCESS):
                line = self._pass_on(function, each.call, pointers.found, is_strict)
            lines.append(line)
        function.body = "\n".join(lines)
        for value, type in loaded.items():
            self.hide(function, value, type)

    def _lost(self, function: Symbol, line: str) -> Exception:
        return error_at(
            self.module,
            function,
            line,
            f"xad cannot follow an inactive pointer in '{self.module.source_name(function)}'"
            f" through '{line.partition(', !')[0].strip()}'",
            "mark the loads and stores with !enzyme_inactive instead, or the whole function",
        )

    def _pass_on(self, function: Symbol, call: Call, pointers: set[str], is_strict: bool) -> str:
        """Returns `call`, changed so that no derivative goes through any of `pointers` in it."""
        names = [locals_in(each.value) + globals_in(each.value) for each in call.arguments]
        positions = [n for n, named in enumerate(names) if pointers.intersection(named)]
        callee = self.module.symbols.get(call.callee)
        if not positions:
            return str(call)
        if callee and callee.is_function and callee.body and call.callee not in self._ruled:
            fixed = [n for n in positions if n < len(callee.parameters)]
            call.callee = self._variant(callee, fixed, is_strict)
        elif is_strict or (call.callee.startswith(_COPIES) and 0 in positions):
            others = (x for n, x in enumerate(call.arguments) if n not in positions)
            varies = any(x.value.startswith("%") and not x.type.startswith("i") for x in others)
            if varies and not call.callee.startswith(_COPIES):
                raise self._lost(function, str(call))
            enzyme_abi.register(self.module, "inactivefn", self.wrap(call))
        return str(call)

    def _variant(self, function: Symbol, positions: Sequence[int], is_strict: bool) -> str:
        """Returns a function like `function`, in which the pointers at `positions` are inactive."""
        key = function.name, tuple(positions), is_strict
        if key not in self._variants:
            copy = private_copy(self.module, function)
            body = copy.body
            self._variants[key] = copy.name
            roots = {copy.parameters[n].value for n in positions if copy.parameters[n].value}
            self._follow(copy, roots | (set() if is_strict else self._variables), is_strict)
            if copy.body == body:
                self._variants[key] = function.name
        return self._variants[key]
