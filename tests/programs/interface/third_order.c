// Third derivatives by every order of forward, reverse and split mode, through a loop and a rule.
#include "../check.h"
#include <stdlib.h>
#include <xad.h>

double __enzyme_reverse_adjoint(void *, ...);

// *w = exp(*z), by way of an integer, so that only the rules have a derivative.
static void grow(double *w, const double *z) { *w = (long)(exp(*z) * 0x1p50) * 0x1p-50; }
static void *grow_first(double *w, double *dw, const double *z, double *dz) {
  double *slope = malloc(sizeof *slope);
  grow(w, z);
  *slope = *w;
  return slope;
}
static void grow_back(double *w, double *dw, const double *z, double *dz, double *slope) {
  *dz += *dw * *slope;
  *dw = 0;
  free(slope);
}
static void grow_tangent(double *w, double *dw, const double *z, double *dz) {
  grow(w, z);
  *dw = *w * *dz;
}
XAD_REGISTER_GRADIENT(grow, grow_first, grow_back);
XAD_REGISTER_DERIVATIVE(grow, grow_tangent);

// x exp(n x)
static double f(double x, int n) {
  double product = x, w;
  for (int i = 0; i < n; i++) {
    grow(&w, &x);
    product *= w;
  }
  return product;
}

#define FORWARD(g) static double F##g(double x, int n) { return __enzyme_fwddiff(g, x, 1.0, n); }
#define REVERSE(g) static double R##g(double x, int n) { return __enzyme_autodiff(g, x, n); }
#define SPLIT(g) \
  static double S##g(double x, int n) { \
    return __enzyme_reverse_adjoint(g, x, n, 1.0, __enzyme_augmentfwd(g, x, n)); \
  }
FORWARD(f) REVERSE(f) SPLIT(f)
FORWARD(Ff) REVERSE(Ff) FORWARD(Rf) REVERSE(Rf) SPLIT(Sf) FORWARD(Sf)
FORWARD(FFf) REVERSE(RFf) REVERSE(FRf) FORWARD(RRf) REVERSE(RRf) SPLIT(SSf) REVERSE(FSf) FORWARD(FSf)

int main(void) {
  double (*const orders[])(double, int) = {FFFf, RRFf, RFRf, FRRf, RRRf, SSSf, RFSf, FFSf};
  double x = input(0.3);
  int n = input_int(3);
  for (int i = 0; i < 8; i++) near("third", i, orders[i](x, n), 27 * (1 + x) * exp(3 * x), 1e-12);
  return verdict();
}
