// REFUSED: cannot replay the release of the caller's memory
#include <xad.h>
void free(void *);
double f(double *x) { double y = *x * *x; return free(x), y; }
double g(double *x, double *dx) { return __enzyme_fwdsplit(f, x, dx, __enzyme_augmentfwd(f, x, dx)); }
int main(void) {}
