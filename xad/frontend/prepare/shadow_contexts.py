"""Lowers shadow contexts: sets of shadows of all the globals, which belong to the program.

    void *c = __enzyme_context(1);
    __enzyme_autodiff(f, enzyme_context, c, x);
    double dg = *(double *)__enzyme_shadow(c, &g, 0);

Each call of `__enzyme_context` in the source gets a second global for each one of the program. Its
result is the address of a table of two functions, which find and clear those. The requests of one
context are differentiated in a working copy of their own, in which its shadows are registered.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.call_sites import CallSite, conversion, replace_calls
from xad.frontend.prepare.markers import MarkedValues, marker_variable, markers_of
from xad.limits import WIDEST
from xad.llvm.text.instructions import Call, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import error_at
from xad.llvm.text.syntax import Operand, plain, spell, split

_CONTEXT = re.compile(r"@xad_context_of_(\d+)_\d+")
"""The name of a context's table, which has its width in it."""
_IN_STUB = re.compile(r", ptr @enzyme_xad_context_(\w+)")
"""The marker that names a request's context. The engine refuses one that is left in."""
_ARRAY = re.compile(r"\[(\d+) x (.*)\]")


def lower_contexts(module: TextModule) -> None:
    """Replaces the calls that make, query and clear contexts."""
    replace_calls(module, "__enzyme_context", _new_context)
    replace_calls(module, "__enzyme_shadow(?!_global)", _shadow)
    replace_calls(module, "__enzyme_zero_shadows", _zero_shadows)


def _shadowed(module: TextModule) -> list[Symbol]:
    """Returns the variables of which a context has shadows."""
    return [
        variable
        for variable in enzyme_abi.unregistered_variables(module)
        if variable.body and "thread_local" not in variable.prefix
        if not plain(variable.name).startswith("xad_context")
    ]


def _shadow_name(context: str, variable: Symbol) -> str:
    return spell(f"{context[1:]}.of.{plain(variable.name)}")


def _size(type: str) -> str:
    return f"ptrtoint (ptr getelementptr ({type}, ptr null, i64 1) to i64)"


class _Context:
    """Writes the shadows of one context, and its functions."""

    def __init__(self, module: TextModule, width: int) -> None:
        self.module = module
        self.width = width
        self.name = module.fresh(f"xad_context_of_{width}")
        self._variables = _shadowed(module)
        self._named_types = module.named_types()
        self._fillers: dict[str, str | None] = {}
        for variable in self._variables:
            shadow = Symbol(_shadow_name(self.name, variable), "global", "internal")
            shadow.type, shadow.body = f"[{width} x {variable.type}]", "zeroinitializer"
            shadow.suffix = "".join(re.findall(r", align \d+", variable.suffix))
            module.add(shadow)
        table = Symbol(self.name, "constant", "internal")
        table.set_pointers([f"ptr {self._write_find()}", f"ptr {self._write_clear()}"])
        module.add(table)

    def _define(self, role: str, result: str, parameters: str, lines: list[str]) -> str:
        name = f"{self.name}.{role}"
        self.module.define(name, result, parameters, lines)
        return name

    def _write_find(self) -> str:
        """Writes the function that gives the shadow of an address, or null if it has none."""
        lines = ["%address = ptrtoint ptr %primal to i64", "%found0 = freeze ptr null"]
        for n, variable in enumerate(self._variables):
            shadow = _shadow_name(self.name, variable)
            lines += (
                f"%offset{n} = sub i64 %address, ptrtoint (ptr {variable.name} to i64)",
                f"%is_inside{n} = icmp ult i64 %offset{n}, {_size(variable.type)}",
                f"%lane{n} = getelementptr {variable.type}, ptr {shadow}, i64 %lane",
                f"%shadow{n} = getelementptr i8, ptr %lane{n}, i64 %offset{n}",
                f"%found{n + 1} = select i1 %is_inside{n}, ptr %shadow{n}, ptr %found{n}",
            )
        lines += (
            f"%has_lane = icmp ult i64 %lane, {self.width}",
            f"%result = select i1 %has_lane, ptr %found{len(self._variables)}, ptr null",
            "ret ptr %result",
        )
        return self._define("find", "ptr", "ptr %primal, i64 %lane", lines)

    def _write_clear(self) -> str:
        """Writes the function that zeroes the floats, and sets the integers and pointers."""
        self.module.declare("@llvm.memset.p0.i64", "void", "ptr, i8, i64, i1")
        body: list[str] = []
        for n, variable in enumerate(self._variables):
            type, shadow = variable.type, _shadow_name(self.name, variable)
            body += (
                f"%to{n} = getelementptr {type}, ptr {shadow}, i64 %i",
                f"call void @llvm.memset.p0.i64(ptr %to{n}, i8 0, i64 {_size(type)}, i1 false)",
            )
            if filler := self._filler(type):
                body.append(f"call void {filler}(ptr {variable.name}, ptr %to{n}, i64 %i)")
        return self._define("clear", "void", "", _repeated(body, self.width))

    def _filler(self, type: str) -> str | None:
        """Returns the function that sets the integers and pointers in a shadow, if it has any."""
        if type not in self._fillers:
            lines = self._filling(type)
            role, parameters = f"fill{len(self._fillers)}", "ptr %from, ptr %to, i64 %lane"
            self._fillers[type] = self._define(role, "void", parameters, lines) if lines else None
        return self._fillers[type]

    def _filling(self, type: str) -> list[str]:
        if type == "ptr":
            find = f"%shadow = call ptr {self.name}.find(ptr %value, i64 %lane)"
            return ["%value = load ptr, ptr %from", find, "store ptr %shadow, ptr %to", "ret void"]
        if re.fullmatch(r"i\d+", type):
            return [f"%value = load {type}, ptr %from", f"store {type} %value, ptr %to", "ret void"]
        if array := _ARRAY.fullmatch(type):
            # Raw bytes may hold floats, as a Fortran common block does.
            is_skipped = array[2] == "i8" or array[1] == "0"
            body = [] if is_skipped else self._fill_member(type, array[2], "i64 %i", 0)
            return _repeated(body, int(array[1])) if body else []
        layout = self._named_types.get(type, type).strip("<>")
        if not layout.startswith("{") or "union." in type:  # A union may hold a float too.
            return []
        members = enumerate(split(layout[1:-1].strip()))
        lines = [
            line for n, each in members for line in self._fill_member(type, each, f"i32 {n}", n)
        ]
        return [*lines, "ret void"] if lines else []

    def _fill_member(self, whole: str, member: str, index: str, number: int) -> list[str]:
        if not (filler := self._filler(member)):
            return []
        return [
            f"%from{number} = getelementptr {whole}, ptr %from, i64 0, {index}",
            f"%to{number} = getelementptr {whole}, ptr %to, i64 0, {index}",
            f"call void {filler}(ptr %from{number}, ptr %to{number}, i64 %lane)",
        ]


def _repeated(body: list[str], times: int) -> list[str]:
    """Returns the lines of a function that runs `body` for each `%i` below `times`."""
    return [
        "br label %body",
        "body:",
        "%i = phi i64 [ 0, %entry ], [ %next, %body ]",
        *body,
        "%next = add i64 %i, 1",
        f"%again = icmp ult i64 %next, {times}",
        "br i1 %again, label %body, label %done",
        "done:",
        "ret void",
    ]


def _new_context(site: CallSite) -> str:
    width = site.integer_at(0)
    if width is None or not 1 <= width <= WIDEST or site.call.signature[0] != "ptr":
        raise site.error(
            f"the width of a context is not a constant from 1 to {WIDEST}",
            "write void *context = __enzyme_context(1)",
        )
    module = site.module
    name = _Context(module, width).name
    # A call that runs again gives the same context, with what it holds.
    module.add(Symbol(f"{name}.is_open", "global", "internal", type="i1", body="false"))
    opening = [
        f"%is_open = load i1, ptr {name}.is_open",
        "br i1 %is_open, label %done, label %first",
        "first:",
        f"store i1 true, ptr {name}.is_open",
        f"call void {name}.clear()",
        "br label %done",
        "done:",
        "ret void",
    ]
    module.define(f"{name}.open", "void", "", opening)
    address = f"{site.call.result} = getelementptr i8, ptr {name}, i64 0"
    return site.replaced_by(f"call void {name}.open()", address)


def _shadow(site: CallSite) -> str:
    given = site.parameters()
    lane = conversion(given[2], "i64") if len(given) == 3 else None
    if lane is None or {site.call.signature[0], given[0].type, given[1].type} != {"ptr"}:
        remedy = "declare it as void *__enzyme_shadow(void *context, void *global, int lane)"
        raise site.error("__enzyme_shadow has other types than it should", remedy)
    lines = [f"%lane = {lane}", "%find = load ptr, ptr %a0"]
    lines += "%shadow = call ptr %find(ptr %a1, i64 %lane)", "ret ptr %shadow"
    return site.redirected("xad_context_shadow", lines)


def _zero_shadows(site: CallSite) -> str:
    if (site.call.signature[0], *(each.type for each in site.call.arguments)) != ("void", "ptr"):
        remedy = "declare it as void __enzyme_zero_shadows(void *context)"
        raise site.error("__enzyme_zero_shadows has other types than it should", remedy)
    lines = ["%slot = getelementptr ptr, ptr %a0, i64 1", "%clear = load ptr, ptr %slot"]
    return site.redirected("xad_context_clear", [*lines, "call void %clear()", "ret void"])


def bind_contexts(module: TextModule) -> None:
    """Replaces `enzyme_context, c` in each request by a width, and a marker that names `c`."""
    contexts = list(filter(_CONTEXT.fullmatch, module.symbols))
    if not contexts:
        return
    module.keep(module.live() | module.reach(contexts))  # A wrapper that was inlined is dead.

    def bind(holder: Symbol, values: MarkedValues, request: Call) -> str:
        given = request.arguments
        markers = [values.marker(each.value) for each in given]
        if "enzyme_context" not in markers[:-1]:
            return str(request)
        position = markers.index("enzyme_context")
        named = contexts[0] if len(contexts) == 1 else values.base(given[position + 1].value)
        if not (context := _CONTEXT.fullmatch(named)):
            problem = "it is not known at compile time which context this is"
            remedy = "keep the result of __enzyme_context in a local variable"
            raise error_at(module, holder, str(request), problem, remedy)
        widths = [
            each.value for each, m in zip(given[1:], markers, strict=False) if m == "enzyme_width"
        ]
        if set(widths) - {context[1]}:
            problem = f"the request has another width than its context, which has {context[1]}"
            raise error_at(module, holder, str(request), problem, "leave out enzyme_width")
        given[position : position + 2] = (
            Operand("ptr", (), marker_variable(module, "enzyme_width")),
            Operand("i32", (), context[1]),
            Operand("ptr", (), marker_variable(module, f"enzyme_{named[1:]}")),
        )
        return str(request)

    entry_points, markers = enzyme_abi.entry_points(module), markers_of(module)
    for holder in (each for each in module.functions() if "__enzyme_" in each.body):
        rewrite = partial(bind, holder, MarkedValues(holder, markers))
        holder.body = rewrite_calls(holder.body, entry_points.__contains__, rewrite)


def by_context(program: TextModule, stubs: list[str]) -> Iterator[tuple[TextModule, list[str]]]:
    """Yields the stubs of each context, with a program in which its shadows are registered."""
    groups = defaultdict[str, list[str]](list)
    for name in stubs:
        found = _IN_STUB.search(program.symbols[name].body)
        groups[f"@xad_context_{found[1]}" if found else ""].append(name)
    for context, members in groups.items():
        if not context:
            yield program, members
            continue
        own = program.copy()
        for variable in _shadowed(own):
            if (shadow := _shadow_name(context, variable)) in own.symbols:
                enzyme_abi.register(own, "shadow_global", variable, f"ptr {shadow}")
        for name in members:
            # A flag that changes nothing takes the marker's place, so that the call keeps its type.
            flag = f", ptr {marker_variable(own, 'enzyme_runtime_activity')}"
            own.add(replace(own.symbols[name], body=_IN_STUB.sub(flag, own.symbols[name].body)))
        yield own, members
