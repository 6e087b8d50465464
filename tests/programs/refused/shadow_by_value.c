// REFUSED: is passed by value, so a shadow cannot receive its adjoint
#include <xad.h>
typedef struct { double x, y; } Point;
double f(Point p) { return p.x * p.y; }
int main(void) { return __enzyme_autodiff(f, enzyme_dup, (Point){1, 2}, (Point){0, 0}); }
