// REFUSED: must take (pointer, pointer, double, double), but takes (pointer, double, double)
#include <xad.h>
double f(const double *w, double x) { return *w * x; }
double rule(const double *w, double x, double dx) { return *w * dx; }
XAD_REGISTER_DERIVATIVE(f, rule);
int main(void) { return __enzyme_fwddiff(f, enzyme_const, (double[]){1}, 1.0, 1.0); }
