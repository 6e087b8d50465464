// Judges the routines that nests.py writes. Each is compiled twice: on doubles, to be
// differentiated, and on complex numbers, whose imaginary parts give an exact slope.
#include <stdio.h>
#include <string.h>
#include <tgmath.h>

enum { LONGEST = 19, ROOM = (LONGEST + 6) * (LONGEST + 6), POOL = 3 * ROOM };
#define PARAMETERS(T) int n, int m, int h, T *a, T *b, T *c, const int *index
typedef void Routine(PARAMETERS(double));
typedef void ComplexRoutine(PARAMETERS(double complex));
typedef void Adjoint(int n, int m, int h, double *x, double *dx, const int *at, const int *index);

#ifdef JUDGE
static int agrees(Routine *f, ComplexRoutine *g, Adjoint *adjoint, int n, int m, const int *at) {
  static double plain[POOL], x[POOL], dx[POOL];
  static double complex z[POOL];
  int index[LONGEST + 3], h = n % 3;
  for (int i = 0; i < LONGEST + 3; i++) index[i] = i * i % 7;
  for (int i = 0; i < POOL; i++) {
    plain[i] = x[i] = 0.9 + 0.6 * sin(1.7 * i + 0.4);
    z[i] = CMPLX(x[i], 1e-100 * cos(i));
    dx[i] = sin(0.3 * i);
  }
  f(n, m, h, plain + at[0], plain + at[1], plain + at[2], index);
  g(n, m, h, z + at[0], z + at[1], z + at[2], index);
  adjoint(n, m, h, x, dx, at, index);

  double gap = 0, size = 0;
  for (int i = 0; i < POOL; i++) {
    double forward = sin(0.3 * i) * cimag(z[i]) * 1e100;
    gap += dx[i] * cos(i) - forward;
    size += fabs(forward);
    // Rounding has sent the two down different branches, or the values have blown up.
    if (!(fabs(creal(z[i]) - plain[i]) < 1e-11 * (1 + fabs(plain[i])) && size < 1e30)) return 1;
  }
  return fabs(gap) <= 1e-9 * size && !memcmp(x, plain, sizeof x);
}

// Prints the first case in which a routine fails, or else that it is right.
void judge(int seed, Routine *f, ComplexRoutine *g, Adjoint *adjoint) {
  static const int lengths[] = {0, 1, 2, 3, 5, 8, 9, 10, 16, LONGEST};
  // Apart; one just ahead of another; just behind it; and in place.
  static const int layouts[][3] = {
      {0, ROOM, 2 * ROOM}, {0, 3, 2 * ROOM}, {ROOM + 2, 0, ROOM}, {0, ROOM, ROOM}};
  for (int layout = 0; layout < 4; layout++)
    for (int k = 0; k < 10; k++)
      for (int n = lengths[k], m = n - 1; m <= n + 3; m += 2)  // Rows overlap if m is too small.
        if (m >= 0 && !agrees(f, g, adjoint, n, m, layouts[layout])) {
          printf("%d failed with n = %d, m = %d and layout %d\n", seed, n, m, layout);
          return;
        }
  printf("%d ok\n", seed);
}
#else
void judge(int seed, Routine *f, ComplexRoutine *g, Adjoint *adjoint);
#endif
