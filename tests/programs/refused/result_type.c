// REFUSED: the call gives (double), but is declared to return (double, double)
#include <xad.h>
typedef struct { double value, slope; } Both;
Both __enzyme_autodiff_both(void *, ...);
double f(double x) { return x * x; }
int main(void) { return __enzyme_autodiff_both(f, 1.0).slope; }
