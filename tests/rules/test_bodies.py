"""The bodies that xad supplies for library functions."""

from xad.frontend.prepare.library_bodies import link_library_bodies
from xad.llvm import native
from xad.llvm.text.module import TextModule
from xad.runtime.bodies import remake

PROGRAM = """
declare ptr @strdup(ptr)
define ptr @copies(ptr %text) {
  %copy = call ptr @strdup(ptr %text)
  ret ptr %copy
}
define void @idles() {
  ret void
}
"""


def test_checked_in_bodies_are_fresh():
    assert not remake.stale_sources(), "run `make bodies`"


def test_only_what_is_reached_gets_a_body():
    program = TextModule(str(native.parse(PROGRAM, "program.ll")))
    link_library_bodies(program, lambda module: module.reach(["@idles"]))
    assert not program.symbols["@strdup"].body
    link_library_bodies(program, lambda module: module.reach(["@copies"]))
    assert not native.parse(str(program), "program.ll").get_function("strdup").is_declaration
    assert "@qsort" not in program.symbols
