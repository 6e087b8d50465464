// `chunks[c].u` and `chunks->u` are one pointer, and so are not two names for the same memory.
// FLAGS: -lopenblas
#include <stdlib.h>

double __enzyme_autodiff(void *, ...);
double ddot_(const int *, const double *, const int *, const double *, const int *);

typedef struct {
  int length;
  double *u;
} Chunk;
Chunk *chunks;
int count = 1;

// The call to BLAS would stop the version for memory that overlaps.
static double energy(double x) {
  for (int c = 0; c < count; c++)
    for (int i = 0; i < chunks[c].length; i++) chunks[c].u[i + (x > 100)] = x * i;
  int step = 1;
  return ddot_(&chunks->length, chunks->u, &step, chunks->u, &step);
}

int main(void) {
  chunks = malloc(sizeof *chunks);
  *chunks = (Chunk){3, calloc(4, sizeof(double))};
  return __enzyme_autodiff((void *)energy, 2.0) != 20;
}
