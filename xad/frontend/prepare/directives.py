"""Turns directives, which are Enzyme's annotations, attributes and metadata, into registrations.

For `declare double @f(double) "enzyme_inactive"`, it adds `@__enzyme_inactivefn_1 = [ptr @f]`.
A registration is the one form that the rest of xad reads, and it survives linking and
optimisation. A directive that xad cannot honour is an error.
"""

import re
from collections.abc import Iterator

from xad.frontend import source_attributes
from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.inactive import InactiveValues
from xad.llvm.text.instructions import Call, Store, calls_in, parse
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import error_at
from xad.llvm.text.syntax import GLOBAL, STRING, globals_in, string_bytes, unquote

Directives = dict[str, str]
"""The value of each directive, by its name after `enzyme_`. That of metadata is its node."""

_DIRECTIVE = re.compile(
    rf' ?(?<![@%!])"enzyme_(\w+)"(?:=({STRING}))?|,? !enzyme_(\w+) (!\d+)|[@%!]?{STRING}'
)
_MENTION = re.compile(r' "enzyme_| !enzyme_')
_ANNOTATION = re.compile(r"enzyme_(\w+)(?:=(.*))?")
_ANNOTATED = re.compile(rf"\{{ ptr [^@]*({GLOBAL})[^@]*, ptr [^@]*({GLOBAL})")
_LOCAL_ANNOTATIONS = ("@llvm.var.annotation", "@llvm.ptr.annotation", "@llvm.annotation")
_INACTIVE = ("inactive", "inactive_val", "inactive_inst")

_HINTS = source_attributes.HINTS | {
    "type", "ta_norecur", "nocache", "mustcache", "active", "no_escaping_allocation",
}  # fmt: skip
"""The directives that tune Enzyme's analyses, and change no result."""


def has_directives(text: str) -> bool:
    """Returns whether some IR may have one of Enzyme's attributes or metadata."""
    return _MENTION.search(text) is not None


def _take(text: str) -> tuple[str, Directives]:
    """Returns `text` without its directives, and those of them that are more than hints."""
    found: Directives = {}

    def remove(token: re.Match[str]) -> str:
        if token[1] or token[3]:
            found[token[1] or token[3]] = token[4] or unquote(token[2] or "")
            return ""
        return token[0]

    if "enzyme_" in text:
        text = _DIRECTIVE.sub(remove, text)
    return text, {name: value for name, value in found.items() if name not in _HINTS}


class _Reader:
    """Takes the directives out of a module, and acts on them."""

    def __init__(self, module: TextModule) -> None:
        self.module = module
        self.inactive = InactiveValues(module)

    def _reject_any(self, unread: Directives, symbol: Symbol, what: str, line: str = "") -> None:
        """Raises an error if any directive is `unread`. `what` says where in `symbol` it is."""
        for name in unread:
            raise error_at(
                self.module,
                symbol,
                line,
                f"xad cannot honour 'enzyme_{name}' on {what} '{self.module.source_name(symbol)}'",
                "check its spelling and what it stands on, or remove it",
            )

    def _take_attributes(self, suffix: str) -> tuple[list[str], Directives]:
        """Returns the attributes that a suffix names, parted into others and directives."""
        words = self.module.attributes(suffix)
        kept = [word for word in words if not word.startswith('"enzyme_')]
        return kept, _take(" ".join(words))[1]

    def _address(self, node: str) -> str:
        """Returns what metadata such as `!{ptr @rule}` points at, as an item of a registration."""
        items = self.module.metadata.items(node)
        return items[0] if len(items) == 1 and globals_in(items[0]) else "ptr null"

    def _string(self, text: str) -> str:
        return f"ptr {self.module.add_string('xad_string', text)}"

    def _register(self, symbol: Symbol, directives: Directives) -> None:
        """Makes registrations of those `directives` that suit `symbol`, and removes them."""

        def register(kind: str, *items: str) -> None:
            enzyme_abi.register(self.module, kind, symbol, *items)

        if directives.pop("inactive", None) is not None:
            register("inactivefn" if symbol.is_function else "inactive_global")
        if not symbol.is_function:
            if "shadow" in directives:
                register("shadow_global", self._address(directives.pop("shadow")))
            return
        for likeness in ("math", "function_like"):
            if likeness in directives:
                register("function_like", self._string(directives.pop(likeness)))
        if "derivative" in directives:
            register("register_derivative", self._address(directives.pop("derivative")))
        if directives.keys() >= {"augment", "gradient"}:
            rules = [self._address(directives.pop(role)) for role in ("augment", "gradient")]
            register("register_gradient", *rules)
        if directives.get("allocator", "").isdigit():
            register(
                "allocation_like",
                f"ptr inttoptr (i64 {directives.pop('allocator')} to ptr)",
                self._string(directives.pop("deallocator", "-1")),
                self._address(directives.pop("deallocator_fn", "")),
            )

    def read_annotations(self) -> None:
        """Reads the directives that clang makes of `annotate("enzyme_inactive")` and its like."""
        table = self.module.symbols.get("@llvm.global.annotations")
        for name, text in _ANNOTATED.findall(table.body if table else ""):
            symbol = self.module.symbols[name]
            directives = self._annotation(text)
            self._register(symbol, directives)
            self._reject_any(directives, symbol, "the symbol")
        if not any(name.startswith(_LOCAL_ANNOTATIONS) for name in self.module.symbols):
            return
        for function in self.module.functions():
            for call in calls_in(function.body, lambda name: name.startswith(_LOCAL_ANNOTATIONS)):
                directives = self._annotation(globals_in(call.arguments[1].value)[0])
                self._reject_any(directives, function, "a local variable or a member in", str(call))

    def _annotation(self, string: str) -> Directives:
        text = string_bytes(self.module.symbols[string].body[1:]).decode(errors="replace")
        found = _ANNOTATION.fullmatch(text.removesuffix("\0"))
        return {found[1]: found[2] or ""} if found and found[1] not in _HINTS else {}

    def read_symbol(self, symbol: Symbol) -> None:
        kept, directives = self._take_attributes(symbol.suffix)
        self.module.edit_attributes(symbol, lambda _: kept)
        symbol.suffix, attached = _take(symbol.suffix)
        directives |= attached | _take(self.module.declared_metadata.pop(symbol.name, ""))[1]
        self._register(symbol, directives)
        if symbol.is_function:
            self._read_signature(symbol, directives.pop("inactive_val", None) is not None)
        self._reject_any(directives, symbol, "the symbol")

    def _is_inactive(self, directives: Directives, function: Symbol, what: str, line: str) -> bool:
        """Returns whether a value is marked inactive. Any other directive on it is an error."""
        others = {name: value for name, value in directives.items() if name not in _INACTIVE}
        self._reject_any(others, function, what, line)
        return "inactive" in directives or "inactive_val" in directives

    def _read_signature(self, function: Symbol, has_inactive_result: bool) -> None:
        function.prefix, directives = _take(function.prefix)
        if self._is_inactive(directives, function, "the result of", "") or has_inactive_result:
            self.inactive.result_of(function)
        if "enzyme_" not in function.type:
            return
        parameters = function.parameters
        function.type = _take(function.type)[0]
        for index, parameter in enumerate(parameters):
            if self._is_inactive(_take(str(parameter))[1], function, "a parameter of", ""):
                self.inactive.parameter_of(function, index)

    def read_instructions(self, function: Symbol, groups: re.Pattern[str]) -> None:
        """Reads a function's body. `groups` matches the attribute groups that hold directives."""
        if has_directives(function.body) or groups.search(function.body):
            lines = function.body.split("\n")
            function.body = "\n".join(self._instruction(function, line) for line in lines)

    def _instruction(self, function: Symbol, line: str) -> str:
        """Acts on the directives of one instruction, and returns the text that replaces it."""
        if call := parse(line).call:
            return self._call(function, call)
        line, directives = _take(line)
        is_inactive = self._is_inactive(directives, function, "an instruction of", line)
        instruction = parse(line)
        if isinstance(instruction, Store):
            has_inactive_effect = "inactive" in directives or "inactive_inst" in directives
            return self.inactive.store(instruction) if has_inactive_effect else line
        if is_inactive and instruction.result:
            self.inactive.value_in(function, instruction.result)
        return line

    def _call(self, function: Symbol, call: Call) -> str:
        """Returns `call` without its directives, which go to a wrapper that it now calls."""
        line = str(call)
        kept, directives = self._take_attributes(call.suffix)
        call.suffix, attached = _take(self.module.with_attributes(call.suffix, kept))
        call.prefix, of_result = _take(call.prefix)
        directives |= attached
        has_inactive_result = self._is_inactive(of_result, function, "a call in", line)
        has_inactive_result |= directives.pop("inactive_val", None) is not None
        if "inactive_inst" in directives and call.signature[0] == "void":
            directives["inactive"] = directives.pop("inactive_inst")
        marked = list(self._inactive_arguments(function, call))
        if directives or marked or has_inactive_result:
            wrapper = self.inactive.wrap(call, marked, has_inactive_result)
            self._register(wrapper, directives)
        self._reject_any(directives, function, "a call in", line)
        return str(call)

    def _inactive_arguments(self, function: Symbol, call: Call) -> Iterator[int]:
        """Takes the directives off the arguments of `call`, and yields those that are inactive."""
        for index, argument in enumerate(call.arguments):
            directives = _take(" ".join(argument.attributes))[1]
            kept = (word for word in argument.attributes if not word.startswith('"enzyme_'))
            call.arguments[index] = argument._replace(attributes=tuple(kept))
            if self._is_inactive(directives, function, "an argument in", str(call)):
                yield index


def register_directives(module: TextModule) -> None:
    """Registers the directives that are attributes or metadata.

    Each file needs this before a link, which would drop what is said of a declaration.
    """
    reader = _Reader(module)
    groups = module.groups_with('"enzyme_')
    pattern = re.compile("|".join(rf" {group}\b" for group in groups) or "(?!)")
    for symbol in list(module.symbols.values()):
        reader.read_symbol(symbol)
        if symbol.is_function:
            reader.read_instructions(symbol, pattern)
    reader.inactive.apply()


def gather_registrations(module: TextModule) -> None:
    """Makes every directive a registration, and keeps all registrations from being optimised."""
    register_directives(module)
    _Reader(module).read_annotations()
    for registration in enzyme_abi.registrations(module):
        registration.linkage = "external"
        for name in globals_in(registration.body):
            if (
                "__enzyme_shadow_global" in registration.name
                and module.symbols[name].kind == "constant"
            ):
                module.symbols[name].kind = "global"  # LLVM would fold the loads of a constant.
    inactive = InactiveValues(module)
    inactive.variables(enzyme_abi.inactive_variables(module))
    inactive.apply()
