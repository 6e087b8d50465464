// What generated programs use. A name that begins `plain_` is for the code that is differentiated,
// and has a twin in judge.h for the oracle.
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))

enum { LENGTH = 8, CELLS = 16, INPUTS = CELLS + 1, DEPTH = 2 };

// A program maps 16 numbers in memory and a scalar to the same memory and a result. The last number
// is the scalar on the way in, and the result on the way out. `bytes` is workspace of no fixed type.
typedef struct { double at[INPUTS], bytes[LENGTH]; } State;

struct solver { double step; int sweeps; double *work; };
struct link { struct link *next; double value; };
typedef uint64_t __attribute__((may_alias)) word;

// The arguments that have no derivative. `size` is LENGTH, but the compiler does not know it.
typedef struct { const double *c; const struct solver *solver; int n, size, depth; } Given;

static const int shuffled[LENGTH] = {5, 2, 7, 0, 2, 6, 1, 3};
extern int ticks;
void keep_lanes(State *lanes, const double *results, int width);

static NOINLINE void move_bytes(void *to, const void *from, size_t n) { memmove(to, from, n); }
static NOINLINE void swap_pointers(double **a, double **b) { double *t = *a; *a = *b; *b = t; }

// Routines with short cuts at exact values, as a library has them.
static NOINLINE void add_multiple(double *to, double by, const double *from, int n) {
  if (by == 0) return;
  for (int i = 0; i < n; i++) to[i] += 0.2 * by * from[i];
}

static NOINLINE void scale(double *v, double by, int n) {
  if (by == 1) return;
  for (int i = 0; i < n; i++) v[i] *= by;
}

extern int enzyme_const, enzyme_dup, enzyme_dupv, enzyme_out, enzyme_primal_return, enzyme_width;
void xad_checkpoint(int snapshots);

typedef float plain_single;
#define plain_checkpoint xad_checkpoint
#define plain_sinf sinf
#define plain_fabs fabs
#define plain_fmax fmax
#define plain_fmin fmin
#define plain_less(a, b) ((a) < (b))
#define plain_bucket(a) ((int)(3.9 + 3.5 * sin(a)))
