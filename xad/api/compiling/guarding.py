"""Connects compiled code to the guard, which returns to Python where the process would end.

The guard is runtime/guard. Code calls its replacements for `exit` and the like, and tells it of
each tape and lock that it holds, so that an ending can release them. Memory that a request owns
must therefore belong to a tape, or be listed in `_OWNED`.
"""

import re
from enum import IntEnum
from functools import cache
from pathlib import Path

from llvmlite.binding import Linkage, ModuleRef

from xad.driver import linkage
from xad.driver.elf import Elf
from xad.frontend.languages import runtime_library
from xad.llvm import native
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import rename_globals

_FOLDER = Path(__file__).resolve().parents[2] / "runtime" / "guard"


class Reach(IntEnum):
    """Where the guard may abandon a call: nowhere, with one thread running, or with several.

    The values are those of guard.h.
    """

    NOTHING = 0
    ONE_THREAD = 1
    THREADS = 2


_OWNED = {"xad_tape_new": "xad_tape_free"}
"""Each function that gives what a request owns, and the function that releases it."""

_MOST_SHARED = 128
"""The most variables of a parallel region that teams.h can pass on."""
_FORK = re.compile(r"@__kmpc_fork_call\(ptr [^,]*, i32 (?:noundef )?(\d+)")
_WAITS_FOR_THREADS = re.compile(
    r"pthread_(barrier|cond)_|sem_\w*wait|cnd_|syscall|omp_set_nest_lock|omp_test_lock"
    r"|__kmpc_(omp_task|taskloop|ordered|doacross|cancel)"
    r"|_ZNSt\w*(condition_variable|future_base|atomic_futex)"
)
"""After one of these, a thread may wait for ever for another that has ended."""
_RUST_EXIT = re.compile(r"3std7process4exit(17h\w+)?$")
_FAIL = re.compile(r"@xad_fail\b")
_REPORT = re.compile(r"^.*@dprintf\(.*([%@][\w.]+)\)", re.M)
_REWRITTEN = re.compile(rf"xad_fail\b|{'|'.join(_OWNED)}|_FortranAioBegin|llvm\.trap")

_DECLARATIONS = {
    "@xad_guard_fail": "ptr",
    "@xad_guard_hold": "i32, ptr, ptr",
    "@xad_guard_drop": "ptr",
    "@abort": "",
    "@xad_before_statement": "",
    "@xad_after_statement_begins": "ptr",
    "@xad_before_reverse_sweep": "",
}
_CALLING = """
define linkonce_odr void @xad_catching(ptr %action, ptr %argument) {
  call void %action(ptr %argument)
  ret void
}
"""
_CATCHING = """
@_ZTISt9exception = external constant ptr
@xad_no_text = private constant i8 0
declare i32 @llvm.eh.typeid.for.p0(ptr)
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare ptr @__cxa_current_exception_type()
declare void @__cxa_rethrow()
declare ptr @strdup(ptr)
declare void @xad_guard_threw(ptr) noreturn

define linkonce_odr void @xad_catching(ptr %action, ptr %argument)
    personality ptr @__gxx_personality_v0 {
  invoke void %action(ptr %argument) to label %returned unwind label %thrown
returned:
  ret void
thrown:
  %exception = landingpad { ptr, i32 } catch ptr @_ZTISt9exception catch ptr null
  %object = extractvalue { ptr, i32 } %exception, 0
  %selector = extractvalue { ptr, i32 } %exception, 1
  %standard = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTISt9exception)
  %caught = call ptr @__cxa_begin_catch(ptr %object)
  %has_what = icmp eq i32 %selector, %standard
  br i1 %has_what, label %ask, label %check
ask:
  %methods = load ptr, ptr %caught
  %entry = getelementptr ptr, ptr %methods, i64 2
  %method = load ptr, ptr %entry
  %what = call ptr %method(ptr %caught)
  br label %report
check:
  %type = call ptr @__cxa_current_exception_type()
  %is_foreign = icmp eq ptr %type, null
  br i1 %is_foreign, label %thread_exit, label %report
thread_exit:
  call void @__cxa_rethrow()
  unreachable
report:
  %text = phi ptr [%what, %ask], [@xad_no_text, %check]
  %copy = call ptr @strdup(ptr %text)
  call void @__cxa_end_catch()
  call void @xad_guard_threw(ptr %copy)
  unreachable
}
"""
"""Runs a call and reports any C++ exception that it throws.

A thread's exit unwinds as a foreign exception, which has to be thrown on.
"""


def library() -> ModuleRef:
    """Returns the module of the guard itself, with its functions exported."""
    module = native.parse((_FOLDER / "guard.ll").read_text(), "xad's guard")
    exported = (f.name for f in module.functions if f.linkage == Linkage.linkonce_odr)
    linkage.set_linkages(module, dict.fromkeys(exported, Linkage.external))
    return module


def panic_cleanup() -> tuple[str, str] | None:
    """Returns the library and the symbol by which Rust forgets a panic that has been caught."""
    path = runtime_library("rust")
    assert path is not None
    symbols = Elf(path.name, path.read_bytes()).symbols.defined
    found = (name for name in symbols if re.search(r"3std9panicking\w*7cleanup", name))
    return next(((str(path), name) for name in found), None)


def reach_of(program: ModuleRef, communicates: bool) -> Reach:
    """Returns the `Reach` for a function of the unoptimised `program`.

    A function that `communicates` cannot be abandoned, since other ranks would wait for it.
    """
    called = [function.name for function in program.functions if function.is_declaration]
    if communicates or "__kmpc_fork_teams" in called or _has_large_region(program):
        return Reach.NOTHING
    return Reach.ONE_THREAD if any(map(_WAITS_FOR_THREADS.match, called)) else Reach.THREADS


def _has_large_region(module: ModuleRef) -> bool:
    forks = any(function.name == "__kmpc_fork_call" for function in module.functions)
    return forks and any(int(count) > _MOST_SHARED for count in _FORK.findall(str(module)))


def uses_cxx(program: ModuleRef) -> bool:
    return any(function.name.startswith(("_Z", "__cxa_")) for function in program.functions)


@cache
def _stand_ins() -> dict[str, str]:
    """Returns, for each library function, the guard's function or the hook that replaces it."""
    text = "".join((_FOLDER / name).read_text() for name in ("guard.ll", "hooks.ll"))
    found = re.findall(r"^define [^@]*@(xad_(?:guard_for|hook)_(\w+))\(", text, re.M)
    return {name: stand_in for stand_in, name in found}


def _wrap(program: TextModule, function: Symbol, before: str = "", after: str = "") -> str:
    """Sends the calls of `function` through a new function, and returns the name of that.

    `before` and `after` are instructions, which may use the arguments `%a0`... and `%result`.
    """
    name = program.fresh("xad_guarded")
    (result, *types) = function.signature
    for caller in program.functions():
        if function.name in caller.body:
            caller.body = rename_globals(caller.body, lambda n: name if n == function.name else n)
    arguments = ", ".join(f"{type} %a{number}" for number, type in enumerate(types))
    call = f"call {function.prefix}{function.name}({arguments})"
    if result == "void":
        lines = before, call, after, "ret void"
    else:
        lines = before, f"%result = {call}", after, f"ret {result} %result"
    body = "\n".join(f"  {line}" for line in lines if line)
    program.add(Symbol(name, "function", "internal", "", function.prefix, arguments, body=body))
    return name


def _hold_while_owned(program: TextModule, make: Symbol, release: Symbol) -> None:
    """Tells the guard of what `make` returns, until that is passed to `release`."""
    dropping = _wrap(program, release, before="call void @xad_guard_drop(ptr %a0)")
    # The optimiser may have given `release` a calling convention of its own.
    callback = Symbol(program.fresh("xad_release"), "function", "internal", "", "void ", "ptr %it")
    callback.body = f"  call {release.prefix}{dropping}(ptr %it)\n  ret void"
    program.add(callback)
    _wrap(
        program, make, after=f"call void @xad_guard_hold(i32 1, ptr {callback.name}, ptr %result)"
    )


def _rewritten(module: ModuleRef) -> ModuleRef:
    """Makes the changes that renaming cannot, by adding calls before and after some functions."""
    program = TextModule(str(module))
    symbols = program.symbols
    for function in program.functions():
        function.body = function.body.replace("@llvm.trap()", "@abort()")
        if _FAIL.match(function.name):
            function.body = _REPORT.sub(
                r"  call void @xad_guard_fail(ptr \1)\n\g<0>", function.body
            )
    for make, release in _OWNED.items():
        if f"@{make}" in symbols and f"@{release}" in symbols:
            _hold_while_owned(program, symbols[f"@{make}"], symbols[f"@{release}"])
    for begin in [symbol for name, symbol in symbols.items() if "@_FortranAioBegin" in name]:
        after = "call void @xad_after_statement_begins(ptr %result)"
        _wrap(program, begin, "call void @xad_before_statement()", after)
    if "@xad_tape_turn" in symbols and ("@usleep" in symbols or "@syscall" in symbols):
        _wrap(program, symbols["@xad_tape_turn"], "call void @xad_before_reverse_sweep()")
    for name, parameters in _DECLARATIONS.items():
        if name not in symbols and any(f"{name}(" in f.body for f in program.functions()):
            program.add(Symbol(name, "function", prefix="void ", type=parameters))
    return native.parse(str(program), module.name)


def guarded(module: ModuleRef, catches: bool) -> ModuleRef:
    """Connects an optimised module to the guard. With `catches`, it catches C++ exceptions too."""
    if any(_REWRITTEN.match(function.name) for function in module.functions):
        module = _rewritten(module)
    stand_ins = dict(_stand_ins())
    if _has_large_region(module):
        del stand_ins["__kmpc_fork_call"]
    for function in module.functions:
        is_replaced = function.is_declaration and function.linkage != Linkage.external_weak
        name = "rust_exit" if _RUST_EXIT.search(function.name) else function.name
        if is_replaced and name in stand_ins:
            function.name = stand_ins[name]
    own = linkage.defined_names(module)
    for text in ((_FOLDER / "hooks.ll").read_text(), _CATCHING if catches else _CALLING):
        hooks = native.parse(text, "xad's hooks", beside=module)
        hooks.triple, hooks.data_layout = module.triple, module.data_layout
        native.link(module, hooks)
    added = linkage.defined_names(module) - own
    linkage.set_linkages(module, dict.fromkeys(added, Linkage.internal))
    return module
