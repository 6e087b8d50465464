// A derivative that does not converge ends the program, in each of these ways.
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xad.h>

// The first expands, and the second returns before it updates.
static int expand(double *z, void *x) { return *z = 2 * *z - *(double *)x, 0; }
static int return_early(double *z, void *x) { return *z >= *(double *)x ? 0 : (*z = *(double *)x, 1); }

static double f(double x, int which) {
  double z = which ? 0 : x;
  xad_fixed_point(which ? return_early : expand, &z, 1, &x);
  return z;
}

int main(void) {
  for (int run = 0, status; run < 4; run++) {
    if (!fork()) {
      close(2);
      if (run < 2) __enzyme_autodiff((void *)f, 3.0, run);
      else __enzyme_fwddiff((void *)f, 3.0, 1.0, run - 2);
      _exit(0);
    }
    wait(&status);
    if (!status) return 1 + run;
  }
}
