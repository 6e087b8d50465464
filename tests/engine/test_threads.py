"""What tests/programs/threads cannot show: refusals, the lack of atomics, and the lack of races."""

import re
from pathlib import Path

import pytest

from tests.support import attempt, missing, need_openmp, refused, run

pytestmark = pytest.mark.slow

PROGRAMS = Path(__file__).parents[1] / "programs" / "threads"
ARCHER = Path("/usr/lib/llvm-22/lib/libarcher.so")
# The detector misses libomp's reuse of a finished task's memory, even in the plain call.
IN_LIBOMP_POOL = re.compile(r"Location is heap block .*\n.*#0 malloc .*\n.*#1 .*libomp\.so")
AROUND = """\
#include <pthread.h>
void __enzyme_autodiff(void *, ...);
{}
int main(void) {{
  static double x[64], dx[64];
  {}
  __enzyme_autodiff((void *)f, x, dx);
}}
"""
SQUARE = "static void *square(void *p) { *(double *)p *= *(double *)p; return 0; }\n"


@pytest.fixture(autouse=True)
def openmp():
    need_openmp()


def build(write, function, before=""):
    return ["xad-cc", "-O2", "-fopenmp", write("f.c", AROUND.format(function, before)), "-o", "f"]


def region(*lines):
    return "\n".join(["void f(double *x) {", "#pragma omp parallel", "{", *lines, "}}"])


@pytest.mark.parametrize(
    ("function", "words", "line"),
    [
        (region("x[0] *= 2;", "#pragma omp cancel parallel"), "'omp cancel'", 7),
        ("void f(double *x) {\n#pragma omp teams\nx[0] *= 2; }", "'omp teams'", 4),
        (
            "_Thread_local double t;\n"
            "void *run(void *x) { t += *(double *)x; *(double *)x = t * t; return 0; }\n"
            "void f(double *x) { pthread_t p; pthread_create(&p, 0, run, x); pthread_join(p, 0); }",
            "thread-local",
            4,
        ),
        (
            SQUARE + "void f(double *x) { pthread_t t; pthread_create(&t, 0, square, x);\n"
            "pthread_detach(t); }",
            "detaching",
            5,
        ),
        (
            "#include <semaphore.h>\nstatic sem_t go, done; static double *job;\n"
            "void f(double *x) { job = x; sem_post(&go); sem_wait(&done); x[0] *= x[1]; }",
            "'sem_wait' waits for a thread that outlives",
            5,
        ),
    ],
)
def test_other_constructs_are_refused_by_name_and_line(write, function, words, line):
    message = refused(*build(write, function))
    assert words in message
    assert re.match(rf"\S*f\.c:{line}:", message), message


@pytest.mark.parametrize(
    ("function", "before", "words"),
    [
        (
            "void f(double *x) {\n#pragma omp for\nfor (int i = 0; i < 9; i++) x[i] *= x[63]; }",
            "#pragma omp parallel num_threads(2)",
            "f.c:4:1: error: this OpenMP construct belongs to a parallel region outside",
        ),
        (
            SQUARE + "void f(double *x) { pthread_t t; pthread_create(&t, 0, square, x); }",
            "",
            "was not joined",
        ),
    ],
)
def test_what_only_the_run_can_show_stops_it(write, function, before, words):
    run(*build(write, function, before))
    done = attempt("./f")
    assert done.returncode == 1
    assert words in done.stderr


def test_adjoints_have_no_atomic_additions():
    source = PROGRAMS / "shared_reads.c"
    text = run("xad-cc", "-O2", "-fopenmp", "-S", "-emit-llvm", source, "-o", "-")
    derivatives = re.findall(r"^define [^\n]*_reverse.*?^}", text, re.M | re.S)
    assert derivatives
    assert not any("atomicrmw fadd" in function for function in derivatives)


def test_a_thread_that_alone_touches_an_element_claims_nothing():
    function = region("#pragma omp for", "for (int i = 0; i < 64; i++) x[i] *= x[i];")
    command = "xad-cc", "-O2", "-fopenmp", "-S", "-emit-llvm", "-xc", "-", "-o", "-"
    text = run(*command, stdin=AROUND.format(function, ""))
    assert "_reverse" in text
    assert "xad_threads_owners" not in text


@pytest.mark.parametrize("name", ["scatters.c", "tasks.c", "atomics.c", "pthread_workers.c"])
def test_thread_sanitizer_sees_no_race(name, tmp_path):
    if not ARCHER.exists():
        missing(ARCHER)
    flags = "-O2", "-fopenmp", "-fopenmp-version=51", "-fsanitize=thread", "-lm"
    run("xad-cc", PROGRAMS / name, *flags, "-o", tmp_path / "program")
    settings = {
        "OMP_NUM_THREADS": "4",
        "OMP_TOOL_LIBRARIES": str(ARCHER),
        "TSAN_OPTIONS": "ignore_noninstrumented_modules=1 exitcode=0",
    }
    done = attempt(tmp_path / "program", env=settings, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    reports = done.stderr.split("WARNING: ThreadSanitizer")[1:]
    assert not [report for report in reports if not IN_LIBOMP_POOL.search(report)]


UNREPEATABLE_STEPS = """
#include <omp.h>
#include <xad.h>
#define STEPS for (int step = 0; step < n; step++) { xad_checkpoint(2);
void f(double *u, int n) {
  STEPS omp_set_num_threads(1 + step % 3);
    #pragma omp parallel
    u[omp_get_thread_num()] *= u[9];
  }
  STEPS
    #pragma omp parallel for schedule(dynamic)
    for (int i = 8; i < n; i++) u[omp_get_thread_num()] *= u[i];
  }
  STEPS double energy = 0;
    #pragma omp parallel for reduction(+ : energy)
    for (int i = 0; i < n; i++) energy += u[i] * u[i];
    if (energy > 9) u[step] *= u[0];
  }
}
void g(double *u, double *du, int n) { __enzyme_autodiff((void *)f, u, du, n); }
"""


def test_a_step_that_a_team_might_run_differently_is_taped(write):
    need_openmp()
    built = attempt("xad-cc", "-O2", "-fopenmp", "-shared", write("a.c", UNREPEATABLE_STEPS))
    assert built.returncode == 0, built.stderr
    for reason in ("'omp_set_num_threads'", "deals out iterations", "branches on a reduction"):
        assert reason in built.stderr


TIMED_LOCK = """
#include <pthread.h>
#include <unistd.h>
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
void take(double patience) { usleep(patience), pthread_mutex_lock(&mutex); }
double give(void) { return pthread_mutex_unlock(&mutex); }
"""
PRODUCT = """
#include "check.h"
void take(double patience);
double give(void);
static double product(const double *x, int n) {
  double total = 1;
#pragma omp parallel for num_threads(4) schedule(static, 1)
  for (int i = 0; i < n; i++) take(100), total *= x[i], give();
  return total;
}
int main(void) {
  double x[16], dx[16] = {0};
  fill(x, 16);
  __enzyme_autodiff((void *)product, x, dx, 16);
  check_gradient("product", product, x, dx, 16);
  return verdict();
}
"""


def test_a_lock_in_unknown_code_may_take_floats(write):
    run("cc", "-c", write("lock.c", TIMED_LOCK))
    run("xad-cc", "-O2", "-fopenmp", f"-I{PROGRAMS.parent}", write("f.c", PRODUCT), "lock.o", "-lm")
    run("./a.out", timeout=60)
