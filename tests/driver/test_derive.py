"""The derivative side and the rest of the program link into one, with one state."""

import pytest

from tests.support import need, run

pytestmark = pytest.mark.parametrize("level", ["-O0", "-O2"])


def built(level, *sources, compiler="xad-cc", env=None):
    run(compiler, level, *sources, "-o", "program", "-lm", env=env)
    return run("./program").split()


def test_private_state_and_addresses_are_shared(write, level):
    model = """
    #include <math.h>
    #include <stdio.h>
    double __enzyme_fwddiff(void *, ...);
    extern int enzyme_const, enzyme_dup;
    void undefined(void);
    __attribute__((used)) static void *__enzyme_inactivefn = undefined;

    static int calls;
    static double scale = 1;
    static double cube(double x) { return x * x * x; }
    __attribute__((noinline)) static double helper(double x) { return scale * x; }
    static double f(double x, double (*g)(double)) {
      calls += g == cube;
      return helper(g(x));
    }
    double other(void);
    int main(void) {
      double (*volatile chosen)(double) = cube;
      volatile int stray = enzyme_dup;
      scale = other();
      double first = __enzyme_fwddiff(f, 2.0, 1.0, enzyme_const, chosen);
      chosen = sin;
      double second = __enzyme_fwddiff(f, 0.0, 1.0, enzyme_const, chosen);
      printf("%.3f %.3f %d\\n", first, second, calls > 0);
    }
    """
    other = """
    int calls = 5;
    double helper(void) { return calls; }
    double other(void) { return helper(); }
    """
    write("model.c", model), write("other.c", other)
    assert built(level, "model.c", "other.c") == ["60.000", "5.000", "1"]
    assert built(level, "other.c", "model.c") == ["60.000", "5.000", "1"]
    assert "xad_" not in run("nm", "--extern-only", "program")


def test_computed_goto_inside_a_request(write, level):
    text = """
    #include <stdio.h>
    double __enzyme_autodiff(void *, ...);
    extern int enzyme_const;
    static double f(double x, const char *code) {
      static void *labels[] = {&&stop, &&add, &&square};
      goto *labels[*code++ - '0'];
    add: x += 1; goto *labels[*code++ - '0'];
    square: x *= x; goto *labels[*code++ - '0'];
    stop: return x;
    }
    int main(void) {
      printf("%.3f %.3f\\n", f(2, "120"), __enzyme_autodiff(f, 2.0, enzyme_const, "120"));
    }
    """
    assert built(level, write("m.c", text), "-g") == ["9.000", "6.000"]


def test_wrapped_request_inside_try(write, level, tmp_path):
    need("c++")
    text = """
    #include <cstdio>
    template <class... A> double __enzyme_autodiff(void *, A...);
    static int enzyme_const;
    template <class F, class... A> double slope(F f, A... a) {
      return __enzyme_autodiff((void *)f, a...);
    }
    inline int &count() { static int count; return count; }
    struct Law { virtual double at(double x) const { count() = 4; return x * x; } };
    double f(double x, const Law *law) { return law->at(x); }
    int main() {
      try {
        std::printf("%.3f ", slope(f, 3.0, enzyme_const, new Law));
      } catch (...) {
        return 1;
      }
      std::printf("%d\\n", count());
    }
    """
    printed = built(level, write("m.cpp", text), "-g", compiler="xad-c++", env={"XAD_DUMP": "dump"})
    assert printed == ["6.000", "4"]
    stages = [line.split()[-1] for line in (tmp_path / "dump/times.txt").read_text().splitlines()]
    assert "3-imported.mlir" in stages
    assert all((tmp_path / "dump" / stage).stat().st_size for stage in stages)
