// REFUSED: is not a kind of registration
#include <xad.h>
double f(double x) { return x; }
void *__enzyme_register_hessian[] = {f, f};
int main(void) { return __enzyme_autodiff(f, 1.0); }
