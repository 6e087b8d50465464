"""Where integer arithmetic or assembly would lose a derivative, the error names the line."""

from tests.support import attempt, refused, run

MIXED = """
#include <stdint.h>
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
typedef union { double value; uint64_t bits; } Word;
__attribute__((noinline)) static uint64_t mix(uint64_t a, uint64_t b) { return a ^ b; }
static double f(double x) {
  Word a = {x}, b = {x * x}, again = {.bits = mix(mix(a.bits, b.bits), b.bits)};
  return again.value;
}
int main(int count, char **words) {
  return 1 != (count > 1 ? __enzyme_autodiff(f, 0.3) : __enzyme_fwddiff(f, 0.3, 1.0));
}
"""

HIDDEN = """
double __enzyme_autodiff(void *, ...);
typedef union { double number; const double *reference; } Value;
__attribute__((noinline)) static void hide(Value *to, const Value *from) {
  __asm__ volatile("nop" : "=x"(to->number) : "0"(from->number));
}
static double f(double x) {
  Value given = {.reference = &x}, kept;
  hide(&kept, &given);
  return x * *kept.reference;
}
int main(void) { return __enzyme_autodiff(f, 0.5) != 1; }
"""


def test_floats_that_are_mixed_stop_the_program_in_both_modes(tmp_path):
    (tmp_path / "mixed.c").write_text(MIXED)
    run("xad-cc", "-O2", "mixed.c", "-o", "mixed", cwd=tmp_path)
    for arguments in ([], ["reverse"]):
        done = attempt("./mixed", *arguments, cwd=tmp_path)
        assert done.returncode == 1
        assert "mixed.c:5:" in done.stderr
        assert "bits of an active float" in done.stderr


def test_a_pointer_in_a_double_is_refused_at_unknown_assembly(tmp_path):
    (tmp_path / "hidden.c").write_text(HIDDEN)
    message = refused("xad-cc", "-O2", "hidden.c", "-o", "hidden", cwd=tmp_path)
    assert "hidden.c:5:" in message
    assert "inline assembly" in message
