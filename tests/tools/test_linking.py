"""Programs of many objects and libraries, which are differentiated at link time."""

import platform
from pathlib import Path

import pytest

from tests.support import need, refused, run
from tests.tools.sources import CUBE, SLOPE_IN_CXX, SLOPE_OF_CUBE, VALUE_OF_CUBE
from xad.driver.elf import Elf
from xad.driver.libraries import resolve_inputs
from xad.driver.options import parse_options

VERSION_1 = Path(__file__).with_name("data") / "format_1.o"
on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="the object is for x86-64")


def test_an_object_with_all_it_needs_works_with_any_linker(write):
    run("xad-cc", "-c", write("main.c", SLOPE_OF_CUBE + CUBE))
    run("cc", "main.o", "-lm")
    assert run("./a.out") == "12\n"
    assert not Elf("a.out", Path("a.out").read_bytes()).section(".xad.ir")


@on_x86
def test_a_stored_object_still_links(write):
    run("xad-cc", write("main.c", SLOPE_OF_CUBE), VERSION_1)
    assert run("./a.out") == "12\n"


@on_x86
def test_objects_without_requests_are_linked_as_they_are(write):
    Path("cube.o").write_bytes(VERSION_1.read_bytes().replace(b"BC\xc0\xde", b"lost"))
    run("xad-cc", write("main.c", VALUE_OF_CUBE), "cube.o")
    assert run("./a.out") == "8\n"


@pytest.mark.parametrize(
    ("header", "message"), [(b"XAD-IR\2\0", "newer xad"), (b"XAD-ir\1\0", "is damaged")]
)
def test_an_unreadable_record_is_refused(write, header, message):
    Path("cube.o").write_bytes(VERSION_1.read_bytes().replace(b"XAD-IR\1\0", header))
    assert message in refused("xad-cc", "cube.o")


def test_a_truncated_object_is_refused(write):
    Path("cube.o").write_bytes(VERSION_1.read_bytes()[:200])
    assert "cube.o: error: the file is cut short" in refused("xad-cc", "cube.o")


def test_a_missing_body_is_named_at_the_link(write):
    run("xad-cc", "-c", write("main.c", SLOPE_OF_CUBE))
    run("cc", "-c", write("cube.c", CUBE))
    message = refused("xad-cc", "main.o", "cube.o")
    assert "cube" in message and "main.c:4" in message


@pytest.mark.parametrize(
    ("line", "pulled"),
    [
        ("main.o -L. -lab", "a_member_with_a_long_name b"),
        ("-L. -lab main.o", ""),
        ("main.o thin.a", "a_member_with_a_long_name b"),
        ("main.o b.o libab.a", "a_member_with_a_long_name"),
        ("main.o libb.a liba.a", "a_member_with_a_long_name"),
        ("main.o -Wl,--start-group libb.a liba.a -Wl,--end-group", "a_member_with_a_long_name b"),
        ("-shared -Wl,--whole-archive,libab.a", "a_member_with_a_long_name b unused"),
        ("-shared -u unused -L . -l:libab.a", "unused"),
    ],
)
def test_members_are_pulled_as_a_linker_pulls_them(write, line, pulled):
    long = "a_member_with_a_long_name"
    write("main.c", "int a(void); int main(void) { return a(); }")
    write(f"{long}.c", "int b(void); int a(void) { return b(); }")
    write("b.c", "int b(void) { return 0; }")
    write("unused.c", "int unused;")
    run("cc", "-c", *Path().glob("*.c"))
    run("ar", "rcs", "libab.a", "b.o", "unused.o", f"{long}.o")
    run("ar", "rcsT", "thin.a", "b.o", "unused.o", f"{long}.o")
    run("ar", "rcs", "liba.a", f"{long}.o")
    run("ar", "rcs", "libb.a", "b.o")
    added = resolve_inputs(parse_options(line.split()).link_line, {})
    names = [file.name for one in added for file in one.objects if "(" in file.name]
    assert sorted(name.partition("(")[2].removesuffix(".o)") for name in names) == pulled.split()


def test_a_whole_archive_may_mix_plain_objects_with_xads(write):
    run("xad-cc", "-c", write("cube.c", CUBE))
    write(
        "plain.c",
        'int puts(const char *); __attribute__((constructor)) void f(void) { puts("!"); }',
    )
    run("cc", "-c", "plain.c")
    run("ar", "rcs", "lib.a", "cube.o", "plain.o")
    run("xad-cc", write("main.c", SLOPE_OF_CUBE), "-Wl,--whole-archive,lib.a,--no-whole-archive")
    assert run("./a.out") == "!\n12\n"


def test_make_project(write):
    write("main.c", SLOPE_OF_CUBE)
    write("cube.c", CUBE)
    write("other.c", "int main(void) { return 1; }")
    write(
        "Makefile",
        """
        CFLAGS = -O2 -Wall -MMD -MP
        main: main.o libmodel.a
        \t$(CC) $< -L. -lmodel -o $@
        libmodel.a: cube.o other.o
        \t$(AR) rcs $@ $^
        """,
    )
    run("make", "CC=xad-cc")
    assert run("./main") == "12\n"


def test_cmake_project(write):
    need("cmake")
    write("main.cpp", SLOPE_IN_CXX)
    write("cube.c", CUBE)
    write(
        "CMakeLists.txt",
        """
        cmake_minimum_required(VERSION 3.16)
        project(slopes C CXX)
        add_library(model STATIC cube.c)
        add_executable(main main.cpp)
        target_link_libraries(main model)
        """,
    )
    compilers = {"CC": "xad-cc", "CXX": "xad-c++"}
    run("cmake", "-B", "build", "-DCMAKE_BUILD_TYPE=Release", env=compilers)
    run("cmake", "--build", "build")
    assert run("build/main") == "14\n"
