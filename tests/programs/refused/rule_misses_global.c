// REFUSED: uses the active global 'gain'
#include <xad.h>
double gain;
double scaled(double x) { return gain * x; }
double rule(double x, double dx) { return gain * dx; }
XAD_REGISTER_DERIVATIVE(scaled, rule);
double f(double x) { return gain = x, scaled(x); }
int main(void) { return __enzyme_fwddiff(f, 1.0, 1.0); }
