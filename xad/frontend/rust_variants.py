"""Bodies for the functions with which xad.rs keeps a derivative in step with its value's variant.

A macro sees only the name of a type. So xad.rs calls a generic function around a placeholder, and
each instance of that is given code here for the layout of its type. Each takes the address of a
value and that of a shadow:

    xad_copy_variants     makes the shadow a valid value of the same variant, and gives `_Sharing`
    xad_update_variants   does so only for the enums whose variants differ
    xad_reset_variants    does so, with zeros, only where the value has floats that the shadow lacks
    xad_check_variants    gives 1 if the value has floats that the shadow's variant lacks
    xad_weigh_variants    gives the sum of the products of the floats that both have

Three more take a third address, by which they call back into variants.rs:

    xad_save_variants     notes each enum and its seed before a reverse call that may change them
    xad_restore_variants  gives each shadow the variant that was noted, and gives `_Fault`
    xad_fit_variants      gives each `Vec` in the shadow the capacity of the value's
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import IntEnum

from xad.frontend.rust_types import Elements, Enum, Member, RustTypes, Variant
from xad.llvm.text.module import Symbol, TextModule

PLACEHOLDER = "xad_variants_placeholder"
_INSTANCE = re.compile(r"xad_(copy|update|reset|check|weigh|save|restore|fit)_variants<")
_FLOATS = {2: "half", 4: "float", 8: "double", 16: "fp128"}
_LOWEST = "inttoptr (i64 4096 to ptr)"
"""No memory is below this. An empty collection has its alignment for an address."""


class _Sharing(IntEnum):
    """What the shadow has in common with the value, as bits."""

    OWNED_MEMORY = 1
    FLOATS = 2


class _Fault(IntEnum):
    """Why an enum whose variant has changed has no adjoint, as bits."""

    STRAY_SEED = 1
    LOST_MEMORY = 2


@dataclass(frozen=True)
class _Context:
    """What the types around a value say of it."""

    keeps_integers: bool = False
    """Its integers may decide a variant, or a length, so a shadow needs the same ones."""
    is_borrowed: bool = False
    owns_floats: bool = False


class _Body:
    """The text of a function of `%value` and `%shadow`, which gathers its result in `%total`."""

    def __init__(self, result: str) -> None:
        self.result = result
        self._count = 0
        self.lines = [f"  %total = alloca {result}", "  %index = alloca i64"]
        self.do(f"store {result} zeroinitializer, ptr %total")

    def do(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def _name(self) -> str:
        self._count += 1
        return f"v{self._count}"

    def value(self, instruction: str) -> str:
        """Appends an instruction, and returns the name of its result."""
        name = self._name()
        self.do(f"%{name} = {instruction}")
        return f"%{name}"

    def at(self, base: str, offset: int | str) -> str:
        return self.value(f"getelementptr i8, ptr {base}, i64 {offset}")

    def load(self, type: str, base: str, offset: int = 0) -> str:
        return self.value(f"load {type}, ptr {self.at(base, offset)}, align 1")

    def add(self, part: str | int) -> None:
        """Combines `part` with the result: by addition for a double, and otherwise by `or`."""
        opcode = "fadd" if self.result == "double" else "or"
        total = self.value(f"{opcode} {self.result} {self.load(self.result, '%total')}, {part}")
        self.do(f"store {self.result} {total}, ptr %total")

    @contextmanager
    def when(self, condition: str, then: str = "") -> Iterator[None]:
        """Emits code that runs if `condition` holds, and then goes to the label `then` or on."""
        inside, after = self._name(), self._name()
        self.do(f"br i1 {condition}, label %{inside}, label %{after}\n{inside}:")
        yield
        self.do(f"br label %{then or after}\n{after}:")

    @contextmanager
    def loop(self, count: str | int) -> Iterator[str]:
        """Emits a loop, and gives its index. Loops share `%index`, so they must not nest."""
        head = self._name()
        self.do(f"store i64 0, ptr %index\n  br label %{head}\n{head}:")
        index = self.load("i64", "%index")
        with self.when(self.value(f"icmp ult i64 {index}, {count}"), then=head):
            yield index
            self.do(f"store i64 {self.value(f'add i64 {index}, 1')}, ptr %index")

    def _return(self) -> None:
        self.do(f"ret {self.result} {self.load(self.result, '%total')}")

    def leave(self) -> None:
        """Returns early. The code that follows is never reached."""
        self._return()
        self.lines.append(f"{self._name()}:")

    def finish(self) -> str:
        self._return()
        return "\n".join(self.lines)


class _Walk:
    """Writes a function for each type that one operation visits."""

    RESULT = "i8"
    HOST = ""
    """The third parameter, if the functions have one."""

    def __init__(self, module: TextModule, types: RustTypes) -> None:
        self.module = module
        self.types = types
        self._made: dict[tuple[str, _Context], str] = {}

    def function(self, type: str, context: _Context) -> str:
        """Returns the name of the function that does this operation on one type."""
        if (type, context) not in self._made:
            name = self._made[type, context] = self.module.fresh("xad_variants")
            function = Symbol(name, "function", "internal", prefix=f"{self.RESULT} ")
            function.type = f"ptr %value, ptr %shadow{self.HOST}"
            self.module.add(function)
            b = _Body(self.RESULT)
            if self.matters(type, context):
                self._visit(b, type, context)
            function.body = b.finish()
        return self._made[type, context]

    def _visit(self, b: _Body, type: str, context: _Context) -> None:
        types = self.types
        kind = types.kind(type)
        if elements := types.elements(type):
            self.elements(b, elements)
        if kind == "array" and (stride := types.size(types.base(type))):
            count = types.size(type) // stride
            self._each(b, types.base(type), count, "%value", "%shadow", context)
        elif kind == "structure":
            inner = self.inside(type, context)
            for member in types.members(type).values():
                self.member(b, member, inner)
            self.enum(b, types.enum(type), replace(inner, keeps_integers=True))
        elif kind != "union" and types.size(type):
            self.scalar(b, type, context)

    def enum(self, b: _Body, enum: Enum, context: _Context) -> None:
        for variant in enum.variants:
            with b.when(self.holds(b, "%value", enum, variant)):
                self.variant(b, enum, variant, context)

    def call(self, b: _Body, type: str, value: str, shadow: str, context: _Context) -> str:
        """Emits this operation on another pair of addresses, and returns its result."""
        function = self.function(type, context)
        return b.value(f"call {self.RESULT} {function}(ptr {value}, ptr {shadow}{self.HOST})")

    def member(self, b: _Body, member: Member, context: _Context) -> None:
        if self.matters(member.type, context):
            value, shadow = (b.at(base, member.offset) for base in ("%value", "%shadow"))
            b.add(self.call(b, member.type, value, shadow, context))

    def _each(
        self, b: _Body, type: str, count: str | int, value: str, shadow: str, context: _Context
    ) -> None:
        with b.loop(count) as index:
            offset = b.value(f"mul i64 {index}, {self.types.size(type)}")
            b.add(self.call(b, type, b.at(value, offset), b.at(shadow, offset), context))

    def elements(self, b: _Body, elements: Elements) -> None:
        if not self.matters(elements.type, _Context()):
            return
        value, shadow = (b.load("ptr", base, elements.address) for base in ("%value", "%shadow"))
        count = "1" if elements.length is None else self.length(b, elements.length)
        tests = [b.value(f"icmp ne ptr {shadow}, {other}") for other in (value, "null")]
        with b.when(b.value(f"and i1 {tests[0]}, {tests[1]}")):
            self._each(b, elements.type, count, value, shadow, _Context())

    def holds(self, b: _Body, base: str, enum: Enum, variant: Variant) -> str:
        """Emits a test of whether the enum at `base` is of `variant`."""
        if (tag := enum.tag) is None:
            return "true"
        type = f"i{8 * self.types.size(tag.type)}"
        found = b.load(type, base, tag.offset)
        test = "true"
        if variant.tag is not None:
            return b.value(f"icmp eq {type} {found}, {variant.tag}")
        for other in (each.tag for each in enum.variants if each.tag is not None):
            test = b.value(f"and i1 {test}, {b.value(f'icmp ne {type} {found}, {other}')}")
        return test

    def variant(
        self,
        b: _Body,
        enum: Enum,
        variant: Variant,
        context: _Context,
    ) -> None:
        """Visits the fields of the value's variant, if the shadow has them too."""
        is_same = self.holds(b, "%shadow", enum, variant)
        with b.when(is_same):
            self.member(b, variant.fields, context)
        with b.when(b.value(f"xor i1 {is_same}, true")):
            self.mismatch(b, enum, variant)

    def length(self, b: _Body, offset: int) -> str:
        """Emits the number of elements that both the value and the shadow have."""
        own, other = (b.load("i64", base, offset) for base in ("%value", "%shadow"))
        return b.value(
            f"select i1 {b.value(f'icmp ult i64 {own}, {other}')}, i64 {own}, i64 {other}"
        )

    def matters(self, type: str, context: _Context) -> bool:
        """Returns whether this operation has anything to do for a value of `type`."""
        return self.types.leads_to_floats(type)

    def inside(self, type: str, context: _Context) -> _Context:
        """Returns the context of the members of a struct."""
        return context

    def scalar(self, b: _Body, type: str, context: _Context) -> None:
        """Visits a number or a pointer. Most operations have nothing to do for one."""

    def mismatch(self, b: _Body, enum: Enum, variant: Variant) -> None:
        """Visits a shadow that is not of the value's variant. Most operations pass over it."""


class _Check(_Walk):
    """The walk of `xad_check_variants`, and the base of those that seek enums with floats."""

    def matters(self, type: str, context: _Context) -> bool:
        return self.types.leads_to(type, self.types.is_enum_with_floats)

    def mismatch(self, b: _Body, enum: Enum, variant: Variant) -> None:
        if self.types.is_enum_with_floats(enum.type):
            b.add(int(self.types.leads_to_floats(variant.fields.type)))


class _Weigh(_Walk):
    """The walk of `xad_weigh_variants`."""

    RESULT = "double"

    def scalar(self, b: _Body, type: str, context: _Context) -> None:
        if self.types.kind(type) == "float":
            name = _FLOATS[self.types.size(type)]
            cast = {"double": "bitcast", "fp128": "fptrunc"}.get(name, "fpext")
            loaded = (b.load(name, base) for base in ("%value", "%shadow"))
            value, weight = (b.value(f"{cast} {name} {x} to double") for x in loaded)
            b.add(b.value(f"fmul double {value}, {weight}"))


class _Copy(_Walk):
    """The walk of `xad_copy_variants`."""

    def matters(self, type: str, context: _Context) -> bool:
        types = self.types

        def needs_copy(each: str) -> bool:
            return (
                types.kind(each) in ("enumeration", "pointer")
                or bool(types.enum(each).variants)
                or types.name(each).startswith("NonZero<")
                or (context.keeps_integers and types.kind(each) == "integer")
            )

        return types.leads_to(type, needs_copy)

    def inside(self, type: str, context: _Context) -> _Context:
        types = self.types
        name = types.name(type)
        members = [member.type for member in types.members(type).values()]
        markers = (each for each in members if types.name(each).startswith("PhantomData<"))
        return _Context(
            context.keeps_integers or bool(types.elements(type)) or name.startswith("NonZero<"),
            context.is_borrowed or name.startswith("&"),
            context.owns_floats or any(map(types.leads_to_floats, markers)),
        )

    def length(self, b: _Body, offset: int) -> str:
        return b.load("i64", "%value", offset)

    def variant(
        self,
        b: _Body,
        enum: Enum,
        variant: Variant,
        context: _Context,
    ) -> None:
        if (tag := enum.tag) and variant.tag is not None:
            type = f"i{8 * self.types.size(tag.type)}"
            b.do(f"store {type} {variant.tag}, ptr {b.at('%shadow', tag.offset)}, align 1")
        self.member(b, variant.fields, context)

    def scalar(self, b: _Body, type: str, context: _Context) -> None:
        if self.types.kind(type) == "pointer":
            self._pointer(b, type, context)
        else:
            integer = f"i{8 * self.types.size(type)}"
            b.do(f"store {integer} {b.load(integer, '%value')}, ptr %shadow, align 1")

    def _pointer(self, b: _Body, type: str, context: _Context) -> None:
        """Points the shadow at the value's own memory, if it has none for that."""
        types = self.types
        is_code = types.kind(types.base(type)) == "subroutine"
        is_borrowed = context.is_borrowed or is_code or types.name(type).startswith("&")
        has_floats = context.owns_floats or types.leads_to_floats(types.base(type))
        sharing = 0 if is_borrowed else int(_Sharing.OWNED_MEMORY)
        if has_floats:
            sharing |= _Sharing.FLOATS
        value, shadow = (b.load("ptr", base) for base in ("%value", "%shadow"))
        tests = [
            b.value(f"icmp eq ptr {shadow}, {value}"),
            b.value(f"icmp ult ptr {shadow}, {_LOWEST}"),
        ]
        with b.when(b.value(f"or i1 {tests[0]}, {tests[1]}") if sharing else "true"):
            b.do(f"store ptr {value}, ptr %shadow, align 1")
            is_real = b.value(f"icmp uge ptr {value}, {_LOWEST}")
            b.add(b.value(f"select i1 {is_real}, i8 {sharing}, i8 0"))


class _Update(_Check):
    """The walk of `xad_update_variants`."""

    def __init__(self, module: TextModule, types: RustTypes) -> None:
        super().__init__(module, types)
        self._copy = _Copy(module, types)

    def mismatch(self, b: _Body, enum: Enum, variant: Variant) -> None:
        if self.types.is_enum_with_floats(enum.type):
            self._copy.variant(b, enum, variant, _Context(keeps_integers=True))


class _Reset(_Update):
    """The walk of `xad_reset_variants`."""

    def mismatch(self, b: _Body, enum: Enum, variant: Variant) -> None:
        if self.types.is_enum_with_floats(enum.type) and self.types.leads_to_floats(
            variant.fields.type
        ):
            b.do(f"store [{self.types.size(enum.type)} x i8] zeroinitializer, ptr %shadow, align 1")
            super().mismatch(b, enum, variant)


class _Clean(_Check):
    """Zeroes a shadow's padding and plain integers, where another variant may have its floats.

    The shadow is given as the value too, so no pointer is followed.
    """

    def variant(self, b: _Body, enum: Enum, variant: Variant, context: _Context) -> None:
        if self.types.is_enum_with_floats(enum.type):
            start = 0
            kept = [each for member in (enum.tag, variant.fields) for each in self._kept(member)]
            for offset, size in sorted([*kept, (self.types.size(enum.type), 0)]):
                if start < offset:
                    zeros = f"[{offset - start} x i8] zeroinitializer"
                    b.do(f"store {zeros}, ptr {b.at('%shadow', start)}, align 1")
                start = max(start, offset + size)
        self.member(b, variant.fields, context)

    def _kept(self, member: Member | None, is_field: bool = False) -> Iterator[tuple[int, int]]:
        """Yields the offsets and sizes of the parts that a zero might spoil."""
        types = self.types
        if member is None or (is_field and types.kind(member.type) == "integer"):
            return
        fields = types.members(member.type).values()
        is_sealed = types.name(member.type).startswith("NonZero<") or types.has_pointers(
            member.type
        )
        is_whole = types.kind(member.type) != "structure" or types.enum(member.type).variants
        if is_whole or (is_field and is_sealed):
            yield member.offset, types.size(member.type)
            return
        for field in fields:
            yield from self._kept(Member(member.offset + field.offset, field.type), True)


class _Stray(_Check):
    """Given a seed and then its value, tells whether the seed has floats that the value lacks."""

    def __init__(self, module: TextModule, types: RustTypes) -> None:
        super().__init__(module, types)
        self._weigh = _Weigh(module, types)

    def elements(self, b: _Body, elements: Elements) -> None:
        """Skips the elements, since the seed is a copy whose pointers may dangle by now."""

    def mismatch(self, b: _Body, enum: Enum, variant: Variant) -> None:
        squares = self._weigh.call(b, enum.type, "%value", "%value", _Context())
        is_seeded = b.value(f"fcmp une double {squares}, 0.0")
        b.add(b.value(f"select i1 {is_seeded}, i8 {_Fault.STRAY_SEED}, i8 0"))


def _call_log(b: _Body, types: RustTypes, enum: Enum) -> str:
    """Calls the first field of the `XadLog` at `%host`, which saves or finds this enum."""
    number = enum.type.removeprefix("!")
    size = types.size(enum.type)
    arguments = f"ptr %host, ptr %value, ptr %shadow, i64 {number}, i64 {size}"
    return b.value(f"call ptr {b.load('ptr', '%host')}({arguments})")


class _Save(_Check):
    """The walk of `xad_save_variants`."""

    HOST = ", ptr %host"

    def __init__(self, module: TextModule, types: RustTypes) -> None:
        super().__init__(module, types)
        self._clean = _Clean(module, types)

    def enum(self, b: _Body, enum: Enum, context: _Context) -> None:
        if self.types.is_enum_with_floats(enum.type):
            self._clean.call(b, enum.type, "%shadow", "%shadow", _Context())
            _call_log(b, self.types, enum)
        super().enum(b, enum, context)

    def mismatch(self, b: _Body, enum: Enum, variant: Variant) -> None:
        """Accepts it, since an output's seed has the variant that the value is going to have."""


class _Restore(_Update):
    """The walk of `xad_restore_variants`. An adjoint lies where the input's variant had floats."""

    HOST = ", ptr %host"

    def __init__(self, module: TextModule, types: RustTypes) -> None:
        super().__init__(module, types)
        self._stray = _Stray(module, types)

    def enum(self, b: _Body, enum: Enum, context: _Context) -> None:
        types = self.types
        if types.is_enum_with_floats(enum.type):
            before = _call_log(b, types, enum)
            with b.when(b.value(f"icmp ne ptr {before}, null")):
                seed = b.at(before, types.size(enum.type))
                b.add(self._stray.call(b, enum.type, seed, "%value", _Context()))
                for variant in enum.variants:
                    if types.leads_to_floats(variant.fields.type):
                        with b.when(self.holds(b, before, enum, variant)):
                            self._go_back(b, enum, variant, before)
        super().enum(b, enum, context)

    def _go_back(self, b: _Body, enum: Enum, variant: Variant, before: str) -> None:
        if self.types.has_pointers(variant.fields.type):
            is_kept = self.holds(b, "%value", enum, variant)
            b.add(b.value(f"select i1 {is_kept}, i8 0, i8 {_Fault.LOST_MEMORY}"))
        else:
            self._copy.call(b, enum.type, before, "%shadow", _Context())
            b.leave()


class _Fit(_Walk):
    """The walk of `xad_fit_variants`. A shadow's buffer grows only when the value's does."""

    HOST = ", ptr %host"

    def matters(self, type: str, context: _Context) -> bool:
        return self.types.leads_to(type, lambda each: self.types.name(each).startswith("Vec<"))

    def elements(self, b: _Body, elements: Elements) -> None:
        if elements.capacity is not None and (size := self.types.size(elements.type)):
            layout = size, self.types.alignment(elements.type), elements.address, elements.capacity
            numbers = ", ".join(f"i64 {each}" for each in (*layout, elements.length))
            b.do(f"call void %host(ptr %value, ptr %shadow, {numbers})")
        super().elements(b, elements)


def with_variant_functions(text: str, described: str) -> str:
    """Returns rustc's IR with code for its placeholders. `described` has types' layouts too."""
    module = TextModule(text)
    full = TextModule(described)
    types = RustTypes(full.metadata)
    kinds = {"copy": _Copy, "update": _Update, "reset": _Reset, "check": _Check, "weigh": _Weigh}
    kinds |= {"save": _Save, "restore": _Restore, "fit": _Fit}
    walks = {name: kind(module, types) for name, kind in kinds.items()}
    for function in (each for each in module.functions() if PLACEHOLDER in each.body):
        if found := _INSTANCE.match(module.source_name(function)):
            (type,) = types.parameters(full.subprogram(full.symbols[function.name]))
            name = walks[found[1]].function(type, _Context())
            function.body = re.sub(rf"@{PLACEHOLDER}\w*", name, function.body)
    return str(module)
