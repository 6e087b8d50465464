"""The parser of instructions, and linking, on LLVM's text."""

import sys

from tests.support import run
from xad.llvm import native
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import Store, find, parse, rewrite
from xad.llvm.text.linking import link_library
from xad.llvm.text.module import Symbol, TextModule


def test_operands_are_named():
    store = parse('  store atomic i32 1, ptr @"a, b" syncscope("x") release, align 4, !dbg !7')
    assert (store.type, store.value, store.address, store.location) == ("i32", "1", '@"a, b"', "!7")
    load = parse("  %x = load volatile { i8, ptr }, ptr addrspace(3) %p, !tbaa !2")
    assert (load.type, load.address, load.attachment("tbaa")) == ("{ i8, ptr }", "%p", "!2")
    assert parse("  %p = phi ptr [ %a, %0 ], [ null, %b ]").alternatives == ["%a", "null"]
    assert parse("  %p = select i1 false, i32 %a, i32 %b").alternatives == ["%b"]
    assert parse("  %a = alloca double, i64 %n, align 8").count == "%n"
    assert parse("  %p = tail call noalias ptr @malloc(i64 8)").is_allocation
    assert not parse("  %p = call ptr %f(ptr noalias %q)").is_allocation
    assert parse('  call void asm sideeffect "bar.sync 0;", ""()').assembly == '"bar.sync 0;"'
    assert parse("loop:").opcode == ""


def test_a_comparison_keeps_its_flags():
    compare = parse("  %c = fcmp nnan oeq <2 x float> %a, zeroinitializer, !dbg !1")
    assert [each.value for each in compare.operands] == ["%a", "zeroinitializer"]
    assert compare.with_predicate("false") == compare.line.replace("oeq", "false")


def test_only_real_instructions_are_rewritten():
    body = '  store i8 1, ptr %p\n  call void @"store i8 2"()\nstore:\n  ret void'
    assert [each.value for each in find(body, Store)] == ["1"]
    assert rewrite(body, Store, lambda each: each.with_value("3")) == body.replace("1", "3")


def test_a_base_is_found_through_constants():
    address = "getelementptr inbounds inrange(-8, 8) ({ i8, i8 }, ptr @g, i64 0, i32 1)"
    function = Symbol("@f", "function", body=f"  %p = getelementptr i8, ptr {address}, i64 %n")
    assert Definitions(function).base("%p") == "@g"


def test_linking_keeps_private_names_apart():
    def module(text):
        return TextModule(str(native.parse(text, "a.ll")))

    program = module("""
        %T = type { i8 }
        @text = private constant %T { i8 1 }
        declare i32 @wanted()
        define internal i32 @abs() nounwind { ret i32 0 }
        define ptr @f() { call i32 @abs(), !note !0  ret ptr @text }
        !0 = !{!"the program's"}""")
    library = module("""
        %T = type { i32 }
        @text = private constant %T { i32 2 }
        declare i32 @abs(i32)
        define linkonce_odr void @unwanted() { ret void }
        define linkonce_odr i32 @wanted() cold {
          %x = load i32, ptr @text, !note !0
          %y = call i32 @abs(i32 %x)
          ret i32 %y
        }
        !0 = distinct !{!0}""")
    link_library(program, library, ["@wanted"])
    linked = module(str(program))
    own, added = (
        [linked.symbols[n] for n in linked.symbols[f].references()] for f in ("@f", "@wanted")
    )
    assert [each.body for each in own] == ["  ret i32 0", "{ i8 1 }"]
    assert [each.body for each in added] == ["{ i32 2 }", ""]
    assert linked.attributes(linked.symbols["@wanted"].suffix) == ["cold"]
    assert "@unwanted" not in linked.symbols and len(linked.metadata.lines) == 2


def test_text_preparation_and_the_cache_load_without_xdsl():
    script = """if True:
        import importlib, pkgutil, sys
        sys.modules["xdsl"] = None
        for name in "llvm.text", "frontend.prepare", "disk_cache", "driver.cache":
            package = importlib.import_module(f"xad.{name}")
            for found in pkgutil.walk_packages(package.__path__, f"xad.{name}."):
                print(importlib.import_module(found.name).__name__)
    """
    assert "xad.frontend.prepare.device" in run(sys.executable, "-c", script)


def test_a_module_flag_is_set_by_its_name():
    flags = '!0 = !{i32 8, !"PIC Level", i32 2}\n!1 = !{i32 7, !"PIE Level", i32 2}\n'
    module = TextModule(str(native.parse(f"!llvm.module.flags = !{{!0, !1}}\n{flags}", "f.ll")))
    module.metadata.set_module_flag("PIE Level", "i32 0")
    assert '!"PIE Level", i32 0}' in str(module)
    assert '!"PIC Level", i32 2}' in str(module)
