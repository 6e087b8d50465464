"""A module that is split into parts, to be optimised or compiled, behaves as the whole does."""

import re
import subprocess

import pytest

from xad.driver import large_modules
from xad.driver.large_modules import emit_objects, optimised_bitcode
from xad.llvm import native
from xad.llvm.text import partitioning
from xad.llvm.text.module import TextModule

PROGRAM = """
@count = internal global i32 0
@own = internal thread_local global i32 3
@steps = private constant [2 x ptr] [ptr @first, ptr @second]
@llvm.compiler.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]
  [{i32, ptr, ptr} {i32 1, ptr @start, ptr null}]
@other_name = internal alias i32 (), ptr @aliased

define internal void @start() noinline {
  %old = call i32 @bump()
  ret void
}
define internal i32 @bump() {
  %old = atomicrmw add ptr @count, i32 1 seq_cst
  ret i32 %old
}
define linkonce_odr i32 @inline_function() noinline {
  %value = load volatile i32, ptr @own
  ret i32 %value
}
define internal i32 @only_for_first() {
  %value = call i32 @inline_function()
  ret i32 %value
}
define internal i32 @first() noinline {
  %old = call i32 @bump()
  %value = call i32 @only_for_first()
  %sum = add i32 %old, %value
  ret i32 %sum
}
define internal i32 @second() noinline {
  %old = call i32 @bump()
  %step = load volatile ptr, ptr @steps
  %same = icmp eq ptr %step, @first
  %value = select i1 %same, i32 %old, i32 100
  ret i32 %value
}
define internal i32 @kept() noinline {
  ret i32 10
}
define internal i32 @aliased() noinline {
  %value = call i32 @kept()
  ret i32 %value
}
define i32 @main() {
  %a = call i32 @first()
  %b = call i32 @second()
  %c = call i32 @other_name()
  %ab = add i32 %a, %b
  %abc = add i32 %ab, %c
  ret i32 %abc
}
"""
EXIT_STATUS = (1 + 3) + 2 + 10
NAMESAKES = "@count = global i32 50\ndefine i32 @first() {\n  ret i32 50\n}"
TARGET = native.Target.generic()


@pytest.fixture(autouse=True)
def tiny_parts(monkeypatch):
    monkeypatch.setattr(partitioning, "_LINES_PER_PART", 2)
    monkeypatch.setattr(large_modules, "_LEAST_BYTES", 0)


def exit_status(objects, folder):
    """Links the objects with one that exports some of the program's local names, and runs that."""
    objects = [*objects, native.emit_object(native.parse(NAMESAKES, "other.ll"), TARGET)]
    paths = [folder / f"{index}.o" for index in range(len(objects))]
    for path, data in zip(paths, objects, strict=True):
        path.write_bytes(data)
    subprocess.run(["cc", *paths, "-o", folder / "program"], check=True)
    return subprocess.run([folder / "program"]).returncode


def test_parts_that_are_compiled_apart_link_into_the_same_program(tmp_path):
    objects = emit_objects(native.parse(PROGRAM, "a.ll"), TARGET, 2)
    assert len(objects) > 3
    assert exit_status(objects, tmp_path) == EXIT_STATUS


def test_parts_that_are_optimised_apart_export_nothing_new(tmp_path):
    module = native.parse(optimised_bitcode(native.parse(PROGRAM, "a.ll"), 3, TARGET), "a.ll")
    functions = {each.name: each for each in TextModule(str(module)).functions()}
    assert {name for name, each in functions.items() if each.linkage == "external"} == {"@main"}
    # Both are inlined, although the first is used by several parts.
    assert functions.keys().isdisjoint({"@bump", "@only_for_first"})
    assert exit_status([native.emit_object(module, TARGET)], tmp_path) == EXIT_STATUS


def test_a_module_with_assembly_stays_whole():
    module = native.parse('module asm "marker:"\n' + PROGRAM, "a.ll")
    assert len(emit_objects(module, TARGET, 2)) == 1


def test_every_part_is_offered_the_vector_forms_of_functions():
    def loop(name):
        return f"""
        define internal void @{name}(ptr %x) noinline {{
        entry:
          br label %loop
        loop:
          %i = phi i64 [0, %entry], [%next, %loop]
          %place = getelementptr double, ptr %x, i64 %i
          %old = load double, ptr %place
          %new = call double @f(double %old) "vector-function-abi-variant"="_ZGV_LLVM_N2v_f(f2)"
          store double %new, ptr %place
          %next = add i64 %i, 1
          %is_done = icmp eq i64 %next, 1000
          br i1 %is_done, label %exit, label %loop
        exit:
          ret void
        }}"""

    text = f"""{loop("one")} {loop("other")}
    @loops = global [2 x ptr] [ptr @one, ptr @other]
    @llvm.compiler.used = appending global [1 x ptr] [ptr @f2], section "llvm.metadata"
    declare double @f(double) nounwind willreturn memory(none)
    declare <2 x double> @f2(<2 x double>) nounwind willreturn memory(none)
    """
    module = native.parse(optimised_bitcode(native.parse(text, "a.ll"), 3, TARGET), "a.ll")
    assert [" @f2(" in each.body for each in TextModule(str(module)).functions()] == [True, True]


def test_an_edit_compiles_only_the_part_that_holds_it(monkeypatch, tmp_path):
    monkeypatch.setenv("XAD_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("XAD_CACHE_MB", raising=False)

    def build(text):
        status = exit_status(emit_objects(native.parse(text, "a.ll"), TARGET, 2), tmp_path)
        return status, len(list((tmp_path / "cache").iterdir()))

    status, entries = build(PROGRAM)
    assert status == EXIT_STATUS
    assert build(PROGRAM) == (EXIT_STATUS, entries)
    edited = PROGRAM.replace("%sum = add", "%sum = mul")
    assert build(edited) == (EXIT_STATUS - 1, entries + 1)
    assert build(PROGRAM.replace("global i32 3", "global i32 5")) == (EXIT_STATUS + 2, entries + 2)


ANNOTATED = """
%pair = type {i32, i32}
%unused = type {i64}
define void @earlier(ptr %p) noinline {
  EARLIER
  ret void
}
define void @later(ptr %p) noinline nounwind !dbg !13 {
entry:
  br label %loop
loop:
  store %pair zeroinitializer, ptr %p, !tbaa !2, !dbg !14
  store i32 1, ptr %p, !tbaa !4
  br label %loop, !llvm.loop !15
}
!0 = !{!"xad1"}
!1 = !{!"slot NUMBER", !0, i64 0}
!2 = !{!1, !1, i64 0}
!3 = !{!"shadow NUMBER", !0, i64 0}
!4 = !{!3, !3, i64 0}
!llvm.module.flags = !{!10}
!llvm.dbg.cu = !{!11}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = distinct !DICompileUnit(language: DW_LANG_C, file: !12, emissionKind: KIND)
!12 = !DIFile(filename: "a.c", directory: "")
!13 = distinct !DISubprogram(file: !12, line: NUMBER, unit: !11, spFlags: DISPFlagDefinition)
!14 = !DILocation(line: NUMBER, scope: !13)
!15 = distinct !{!15, !14, !16}
!16 = !{!"llvm.loop.unroll.disable"}
"""


def part_with_later(earlier="", number=7, kind="NoDebug"):
    text = ANNOTATED.replace("EARLIER", earlier).replace("NUMBER", str(number))
    module = TextModule(str(native.parse(text.replace("KIND", kind), "a.ll")))
    partition = partitioning.Partition(module, is_for_optimiser=True)
    (part,) = (text for text in map(partition.text, partition.sizes()) if "@later(ptr %p)" in text)
    native.parse(part, "part.ll")
    return part


def test_a_part_does_not_depend_on_other_functions_or_on_the_numbers_of_lines_and_scopes():
    part = part_with_later()
    assert part == part_with_later("store %unused zeroinitializer, ptr %p, !tbaa !4", number=8)
    assert "llvm.loop.unroll.disable" in part
    assert len(set(re.findall(r'!"xad[^"]*"', part))) == 3


def test_a_function_keeps_the_debug_information_that_was_asked_for():
    assert "!DILocation(line: 7" in part_with_later(kind="LineTablesOnly")
