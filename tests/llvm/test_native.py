"""Reading, linking, compiling and loading LLVM IR."""

import ctypes
import gc
import subprocess
import sys

import pytest

from xad.errors import XadError
from xad.llvm import jit, native
from xad.llvm.native import Target

SEVEN = "define i32 @seven() { ret i32 7 }"
CALLER = "declare i32 @seven()\ndefine i32 @f() {\n%x = call i32 @seven()\nret i32 %x\n}"


def call(text, **options):
    library = jit.load(native.parse(text, "input.ll"), **options)
    return ctypes.CFUNCTYPE(ctypes.c_int)(library.address("f"))()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\ndefine x", r"input\.ll:2:8: error: expected type"),
        (" \n", "is empty"),
        (b"\x7fELF\0", "neither LLVM text nor bitcode"),
        (b"BC\xc0\xde1234", "cannot read the LLVM IR"),
        ("define i32 @f() {\n%x = add i32 %x, 1\nret i32 %x\n}", "is not valid"),
        ('target triple = "abacus"', "cannot compile for the target"),
    ],
)
def test_bad_input(source, message):
    with pytest.raises(XadError, match=message):
        native.parse(source, "input.ll")


def test_text_as_editors_save_it():
    text = f"\ufeff{SEVEN}\r\n".encode() + b"; caf\xe9"
    assert native.parse(text, "input.ll").get_function("seven")


def test_link_across_contexts():
    module = native.parse(CALLER, "a.ll")
    native.link(module, native.parse(native.parse(SEVEN, "b.ll").as_bitcode(), "b.bc"))
    assert call(str(module)) == 7
    with pytest.raises(XadError, match=r"c\.ll: error: cannot link.*seven"):
        native.link(module, native.parse(SEVEN, "c.ll", beside=module))


def test_a_module_in_a_dead_cycle_is_freed_once():
    cycle = [native.parse(SEVEN, "a.ll").clone()]
    cycle.append(cycle)
    del cycle
    gc.collect()
    assert call(SEVEN.replace("seven", "f")) == 7


def test_only_features_that_were_asked_for():
    text = "define double @f(double %x) {\n%y = fadd double %x, %x\nret double %y\n}"
    triple = "x86_64-unknown-linux-gnu"
    plain, wide = (
        native.emit_assembly(native.parse(f'target triple = "{triple}"\n{text}', "a.ll"), target)
        for target in (Target.generic(triple), Target(triple, "x86-64", "+avx"))
    )
    assert "\taddsd" in plain and "\tvaddsd" in wide


def test_objects_link_into_a_shared_library(tmp_path):
    text = "@g = global i32 7\ndefine i32 @f() {\n%x = load i32, ptr @g\nret i32 %x\n}"
    (tmp_path / "f.o").write_bytes(native.emit_object(native.parse(text, "f.ll"), Target.generic()))
    subprocess.run(["cc", "-shared", "f.o", "-o", "f.so"], cwd=tmp_path, check=True)
    assert ctypes.CDLL(str(tmp_path / "f.so")).f() == 7


def test_symbols_come_from_other_modules():
    other = jit.load(native.parse(SEVEN, "seven.ll"))
    assert call(CALLER, imports=[other]) == 7
    assert call(CALLER, symbols={"seven": other.address("seven")}) == 7


def test_an_undefined_symbol_is_named():
    with pytest.raises(XadError, match=r"input\.ll: error: undefined symbol 'seven'\n"):
        call(CALLER + "\ndeclare void @unused()")
    with pytest.raises(XadError, match="cannot load the library 'libabsent"):
        call(SEVEN, libraries=["libabsent.so"])
    with pytest.raises(XadError, match="no function or global named 'f'"):
        call(SEVEN)


def test_an_absent_weak_symbol_is_null():
    text = """declare extern_weak void @absent()
    define i32 @f() {
      %x = ptrtoint ptr @absent to i32
      ret i32 %x
    }"""
    assert call(text) == 0


def test_compiler_helpers_resolve():
    text = """@n = global i32 5
    define i32 @f() {
      %n = load i32, ptr @n
      %x = call double @llvm.powi(double 2.0, i32 %n)
      %y = fptosi double %x to i32
      ret i32 %y
    }"""
    assert call(text) == 32


def test_exit_runs_handlers_then_destructors():
    says = "\n".join(
        f'@{word}.text = constant [4 x i8] c"{word}\\00"\n'
        f"define void @{word}() {{\ncall i32 @puts(ptr @{word}.text)\nret void\n}}"
        for word in ("one", "two", "end")
    )
    text = f"""{says}
    @llvm.global_ctors = appending global [1 x {{i32, ptr, ptr}}]
        [{{i32, ptr, ptr}} {{i32 0, ptr @one, ptr null}}]
    @llvm.global_dtors = appending global [1 x {{i32, ptr, ptr}}]
        [{{i32, ptr, ptr}} {{i32 0, ptr @end, ptr null}}]
    declare i32 @puts(ptr)
    declare i32 @atexit(ptr)
    declare void @exit(i32)
    define void @f() {{
      call i32 @atexit(ptr @two)
      call void @exit(i32 3)
      unreachable
    }}"""
    script = """import ctypes, sys
from xad.llvm import jit, native
ctypes.CFUNCTYPE(None)(jit.load(native.parse(sys.stdin.read(), "a.ll")).address("f"))()"""
    done = subprocess.run(
        [sys.executable, "-c", script], input=text, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.split()) == (3, ["one", "two", "end"])
