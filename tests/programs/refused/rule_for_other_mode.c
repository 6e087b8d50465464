// REFUSED: has no body, and no rule for reverse mode
#include <xad.h>
double outside(double);
double rule(double x, double dx) { return dx; }
XAD_REGISTER_DERIVATIVE(outside, rule);
double f(double x) { return outside(x); }
int main(void) { return __enzyme_autodiff(f, 1.0); }
