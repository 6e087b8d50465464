// REFUSED: 'enzyme_const' stands where the shadow of argument 1 of 'f' should be
#include <xad.h>
double f(double *x, int n) { return x[n]; }
int main(void) { return __enzyme_autodiff(f, enzyme_dup, (double[]){1}, enzyme_const, 0); }
