"""Turns the LLVM IR of a Numba function into a module that `xad.load` can take.

Numba's code expects its run-time library and the interpreter. Here it gets plain definitions of
what arrays need, which the engine can differentiate, and all else becomes an error at run time.
"""

import re
from collections.abc import Collection, Sequence

from xad.api.signatures.requests import quoted
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain

ENTRY = "numba_entry"
RECURSIVE_CALLEE = ".numba.unresolved$"
"""The prefix of a variable in which Numba's linker puts the address of the function so named."""

_OF_THE_RUNTIME = re.compile(r"NRT_|nrt_|numba_|_?Py")
_BLOCK = "{ i64, ptr, ptr, ptr, i64, ptr }"
"""Numba's `MemInfo`, whose first member counts references and whose fourth is the data."""
_MEMORY = f"""
define internal ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) {{
  %block = call ptr @malloc(i64 48)
  %data = call ptr @malloc(i64 %size)
  store i64 1, ptr %block
  %member = getelementptr {_BLOCK}, ptr %block, i32 0, i32 3
  store ptr %data, ptr %member
  ret ptr %block
}}
define internal void @NRT_incref(ptr %block) {{
  %is_null = icmp eq ptr %block, null
  br i1 %is_null, label %end, label %count
count:
  %old = load i64, ptr %block
  %new = add i64 %old, 1
  store i64 %new, ptr %block
  br label %end
end:
  ret void
}}
define internal void @NRT_decref(ptr %block) {{
  %is_null = icmp eq ptr %block, null
  br i1 %is_null, label %end, label %count
count:
  %old = load i64, ptr %block
  %new = sub i64 %old, 1
  store i64 %new, ptr %block
  %is_last = icmp eq i64 %new, 0
  br i1 %is_last, label %release, label %end
release:
  %member = getelementptr {_BLOCK}, ptr %block, i32 0, i32 3
  %data = load ptr, ptr %member
  call void @free(ptr %data)
  call void @free(ptr %block)
  br label %end
end:
  ret void
}}
"""
_RESHAPE = """
; Gives the strides in C's order for a new shape, or returns 0 unless the array is in that order.
define internal i32 @numba_attempt_nocopy_reshape(i64 %rank, ptr %shape, ptr %strides,
    i64 %new_rank, ptr %new_shape, ptr %new_strides, i64 %item_size, i32 %is_fortran) {
  %is_dense = call i1 @dense_strides(i64 %rank, ptr %shape, ptr %strides, i64 %item_size, i1 0)
  call i1 @dense_strides(i64 %new_rank, ptr %new_shape, ptr %new_strides, i64 %item_size, i1 1)
  %status = zext i1 %is_dense to i32
  ret i32 %status
}
; Writes the strides of C's order, or else returns whether they are there.
define internal i1 @dense_strides(i64 %rank, ptr %shape, ptr %strides, i64 %item_size, i1 %writes) {
start:
  br label %test
test:
  %left = phi i64 [%rank, %start], [%axis, %write], [%axis, %compare]
  %stride = phi i64 [%item_size, %start], [%next, %write], [%next, %compare]
  %is_done = icmp eq i64 %left, 0
  br i1 %is_done, label %end, label %step
step:
  %axis = sub i64 %left, 1
  %size_address = getelementptr i64, ptr %shape, i64 %axis
  %size = load i64, ptr %size_address
  %next = mul i64 %stride, %size
  %address = getelementptr i64, ptr %strides, i64 %axis
  br i1 %writes, label %write, label %compare
write:
  store i64 %stride, ptr %address
  br label %test
compare:
  %given = load i64, ptr %address
  %is_same = icmp eq i64 %given, %stride
  %is_short = icmp ule i64 %size, 1
  %fits = or i1 %is_same, %is_short
  br i1 %fits, label %test, label %end
end:
  ret i1 %is_done
}
"""
_LIBC = {
    "@malloc": "declare noalias ptr @malloc(i64)",
    "@free": "declare void @free(ptr)",
    "@dprintf": "declare i32 @dprintf(i32, ptr, ...)",
    "@exit": "declare void @exit(i32) noreturn nounwind",
}


def _failure(name: str, message: str) -> tuple[str, str]:
    """Returns a constant that holds `message`, and instructions that end the call with it."""
    text = f"{message}\n\0"
    constant = f"@{name} = private constant [{len(text.encode())} x i8] c{quoted(text)[1:]}"
    report = f"call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @{name})"
    return constant, f"  {report}\n  call void @exit(i32 1)\n  unreachable"


def standalone(text: str, symbol: str, types: Sequence[str], dispatchers: Collection[int]) -> str:
    """Returns a module whose function `ENTRY` calls Numba's `symbol`, which takes these `types`.

    That function returns an integer. Both it and its status are zero unless it has failed.
    `dispatchers` are the addresses of the Python objects of the functions that it may call.
    """
    module = TextModule(text)
    names = {plain(name): name for name in module.symbols}
    for name, each in module.symbols.items():
        if plain(name).startswith(RECURSIVE_CALLEE):
            each.linkage, each.kind = "internal", "constant"
            each.body = names[plain(name).removeprefix(RECURSIVE_CALLEE)]
    # Numba loads the address of each function that the code names, and then calls it directly.
    # Variables with the same prefix also point to large arrays and to C functions. Those may
    # change between calls, so they remain state.
    for address in dispatchers:
        if name := names.get(f"numba.dynamic.globals.{address:x}"):
            module.symbols[name].kind = "constant"
    module.keep(module.reach([names[symbol]]))
    added = [_MEMORY, _RESHAPE]
    added += (line for name, line in _LIBC.items() if name not in module.symbols)
    for number, (name, each) in enumerate(list(module.symbols.items())):
        if f"{name}(" in _MEMORY + _RESHAPE and name not in _LIBC:
            del module.symbols[name]
        elif each.is_function and not each.body and _OF_THE_RUNTIME.match(plain(name)):
            del module.symbols[name]
            message = f"it needs '{plain(name)}' of Numba's library, which xad cannot differentiate"
            constant, stop = _failure(f"needs.{number}", message)
            result, *parameters = each.signature
            header = f"define internal {result} {name}({', '.join(parameters)}) cold noreturn"
            added += constant, f"{header} {{\n{stop}\n}}"
        elif each.body:
            each.linkage = "internal"
    constant, stop = _failure("raised", "it raised an exception, or gave an array of another shape")
    parameters = ", ".join(f"{type} %a{n}" for n, type in enumerate(types))
    entry = f"""define void @{ENTRY}({parameters}) {{
  %result = alloca i64
  %exception = alloca ptr
  store i64 1, ptr %result
  %status = call i32 {quoted(symbol)}(ptr %result, ptr %exception, {parameters})
  %failure = load i64, ptr %result
  %has_returned = icmp eq i32 %status, 0
  %fits = icmp eq i64 %failure, 0
  %is_good = and i1 %has_returned, %fits
  br i1 %is_good, label %good, label %bad
good:
  ret void
bad:
{stop}
}}"""
    return "\n".join([str(module), *added, constant, entry])
