"""Shadows that a request owns or is given: the errors that guard them, and their release."""

from pathlib import Path

import pytest

from tests.support import attempt, need, run

STATE = Path(__file__).parents[1] / "programs" / "state"

STOPS = r"""
#include <stdlib.h>
#include <string.h>
#include <xad.h>
typedef struct { double gain, *response; } Filter;
void respond(Filter *f, int n) { for (int i = 0; i < n; i++) f->response[i] = f->gain * i; }
double square(const double *x) { return *x * *x; }
double bulk(double w, const double *in, double *out, double *copy, int n) {
  out[1] = w * w;
  memcpy(copy, in, n * sizeof *in);
  return copy[1];
}
void twice(double x, double *y) { *y = 2 * x; }
void twice_forward(double x, double dx, double *y, double *dy) { *y = 2 * x, *dy = 2 * dx; }
XAD_REGISTER_DERIVATIVE(twice, twice_forward);
double ruled(Filter *f) { return twice(f->gain, f->response), f->gain * *f->response; }
struct Node { struct Node *next; double id; double *data; } *list;
double listed(double w, double *u, int id) {
  struct Node *node = list;
  for (*u = w * w; node->id != id;) node = node->next;
  return *node->data;
}
int main(int count, char **words) {
  double x[4] = {1, 2, 3, 4}, dx[4] = {0}, y[4], dy[4] = {0};
  Filter filter = {2, x}, copy = filter;
  switch (atoi(words[1])) {
    case 0: __enzyme_autodiff(respond, &filter, &copy, count + 2); break;
    case 1: __enzyme_autodiff(square, x, x); break;
    case 2: __enzyme_autodiff(bulk, 2.0, enzyme_const, x, x, dx, y, dy, count + 2); break;
    case 3: return __enzyme_fwddiff(ruled, &filter, &copy);
    case 4:;
      struct Node last = {0, 4, x};
      list = &(struct Node){&(struct Node){&(struct Node){&last, 3, y}, 2, dy}, 1, y};
      return __enzyme_autodiff(listed, 2.0, x, dx, count + 2);
  }
}
"""


@pytest.fixture(scope="module")
def stops(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stops")
    (folder / "stops.c").write_text(STOPS.lstrip())
    run("xad-cc", "-O2", "stops.c", "-o", "stops", cwd=folder)
    return folder / "stops"


@pytest.mark.parametrize(
    ("case", "line", "problem"),
    [
        (0, 5, "whose shadow is that same pointer"),
        (1, 27, "argument 1 is given as its own shadow"),
        (2, 9, "written under different names"),
        (3, 15, "whose shadow is that same pointer"),
        (4, 20, "another name for argument 2"),
    ],
)
def test_a_shadow_that_cannot_serve_stops_the_program(stops, case, line, problem):
    done = attempt(stops, case)
    assert done.returncode == 1
    assert f"stops.c:{line}:" in done.stderr
    assert problem in done.stderr


def test_the_shadows_of_scratch_are_released(tmp_path):
    need("valgrind")
    run("xad-cc", "-O2", STATE / "growing_pool.c", "-o", "program", "-lm", cwd=tmp_path)
    run("valgrind", "-q", "--leak-check=full", "--error-exitcode=9", tmp_path / "program")


def test_no_memory_for_a_shadow_is_reported(write):
    source = """
        #include <stdlib.h>
        #include <xad.h>
        double tabulate(double x, long capacity, int n) {
          double *table = malloc(capacity * sizeof *table), sum = 0;
          if (!table) exit(3);
          for (int i = 0; i < n; i++) table[i] = x * i;
          for (int i = 0; i < n; i++) sum += table[i] * table[n - 1 - i];
          return free(table), sum;
        }
        int main(int count, char **words) {
          return __enzyme_fwddiff(tabulate, 2.0, 1.0, count * 40000000L, count + 4) != 40;
        }
    """
    run("xad-cc", "-O2", write("table.c", source), "-o", "table")
    done = attempt("prlimit", "--as=500000000", "./table")
    assert done.returncode == 1
    assert "no memory left for the shadows" in done.stderr


def test_arguments_that_are_plainly_apart_get_no_test(write):
    source = """
        #include <stdlib.h>
        #include <xad.h>
        void scan(const double *in, double *out, int n) {
          for (int i = 1; i < n; i++) out[i] = in[i] * in[i - 1];
        }
        void gradient(double *given, double *din, double *dout, int n) {
          double in[8] = {1, 2, 3}, *fresh = calloc(n, sizeof *fresh);
          __enzyme_autodiff(scan, in, din, OUT, dout, n);
        }
    """
    build = "xad-cc", "-O2", "-S", "-emit-llvm", "-o", "-", write("scan.c", source)
    assert "xad_footprints_conflict" in run(*build, "-DOUT=given")
    assert "xad_footprints_conflict" not in run(*build, "-DOUT=fresh")


HANDED_OUT = r"""
#include <pthread.h>
#include <stdio.h>
#include <xad.h>
typedef struct { double x, *result; } Job;
static double scratch[2];
static const double table[2] = {5, 7};
static void *(*volatile meanwhile)(void *);
__attribute__((noinline)) static void pause(void) {
  pthread_t other;
  void *(*work)(void *) = meanwhile;
  meanwhile = NULL;
  if (work) pthread_create(&other, NULL, work, NULL), pthread_join(other, NULL);
}
void *__enzyme_inactivefn_pause = (void *)pause;
double f(Job *job, int n) {
  scratch[n] = job->x * job->x, job->result = scratch;
  return pause(), scratch[1] * job->x;
}
double g(Job *job, int n) { return job->result = (double *)table, pause(), table[n] * job->x; }
static void *slope(void *) {
  Job job = {2}, shadow = {0};
  if (getenv("READS")) __enzyme_autodiff(g, &job, &shadow, 1);
  else __enzyme_autodiff(f, &job, &shadow, 1);
  return printf("%g ", shadow.x), NULL;
}
int main(int count, char **words) {
  pthread_t earlier;
  pthread_create(&earlier, NULL, slope, NULL), pthread_join(earlier, NULL);
  if (count > 1) meanwhile = slope;
  slope(NULL);
}
"""


def test_a_global_that_the_caller_is_handed_serves_one_thread_at_a_time(write):
    source = write("handed.c", "#include <stdlib.h>" + HANDED_OUT)
    run("xad-cc", "-O2", "-std=gnu23", source, "-o", "handed", "-pthread")
    assert run("./handed") == "12 12 "
    assert run("./handed", "together", env={"READS": "1"}) == "7 7 7 "
    stopped = attempt("./handed", "together")
    assert stopped.returncode == 1
    assert "handed.c:24:" in stopped.stderr
    assert "two threads use the global 'scratch' at once" in stopped.stderr
