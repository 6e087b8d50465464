"""Static constructors and destructors run once and in order, whichever linker is used."""

from tests.support import need, run

SHARED = r"""
#include <cstdio>
struct Loud {
  const char *name;
  Loud(const char *name) : name(name) { printf("%s ", name); }
};
inline Loud shared("inline");
"""
FIRST = r"""
Loud one("one"), two("two");
__attribute__((constructor(2000))) static void late() { printf("2000 "); }
__attribute__((destructor)) static void end() { printf("end "); }
__attribute__((destructor(200))) static void last() { printf("last"); }
int main() { printf("main "); }
"""
SECOND = r"""
Loud three("three");
__attribute__((constructor(300))) static void early() { printf("300 "); }
"""


def test_order_is_that_of_the_language(write):
    linkers = "ld.bfd", "ld.gold", "ld.lld-22"
    need("clang++-22", *linkers)
    run("xad-c++", "-O2", "-c", write("first.cpp", SHARED + FIRST))
    run("xad-c++", "-S", write("second.cpp", SHARED + SECOND))
    run("clang++-22", "-c", "second.s")
    for linker in linkers:
        run("clang++-22", f"--ld-path={linker}", "-Wl,--gc-sections", "first.o", "second.o")
        assert run("./a.out") == "300 2000 inline one two three main end last", linker
