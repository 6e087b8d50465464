// Differentiates two Julia functions: xad-cc main.c damped.ll bending.ll -o main
#include <stdio.h>

double julia_damped(const double p[3], double t);
double julia_bending(const double *y, long n);
double __enzyme_autodiff(void *, ...);

int main(void) {
  double p[3] = {2, 0.5, 3}, dp[3] = {0};
  double dt = __enzyme_autodiff((void *)julia_damped, p, dp, 1.5);
  printf("damped: %.12g %.12g %.12g %.12g\n", dp[0], dp[1], dp[2], dt);

  double y[3] = {0, 1, 0.5}, dy[3] = {0};
  __enzyme_autodiff((void *)julia_bending, y, dy, 3L);
  printf("bending: %.12g %.12g %.12g\n", dy[0], dy[1], dy[2]);
}
