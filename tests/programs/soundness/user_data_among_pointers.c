// The caller's array is kept in a `void *`, in a program whose pointers are too tangled to tell
// apart. So every fill and copy seems to reach both that array and the request's own pointers.
#include <stdlib.h>
#include <string.h>

double __enzyme_autodiff(void *, ...);

typedef struct Node {
  void *slots[4];
  double weight;
} Node;

volatile int one = 1, node_bytes = sizeof(Node);

__attribute__((noinline)) static void fill(void *block, int size) { memset(block, 0, size); }
__attribute__((noinline)) static void copy(void *to, void *from, int size) { memcpy(to, from, size); }

#define ADD(k) { Node *node = malloc(sizeof *node); *node = (Node){{[k % 4] = last}, 1}; \
                 ((Node *)last->slots[k % 4 * zero])->slots[1 + zero] = node; last->slots[2 + zero] = node; }
#define ADD_4(k) ADD(k) ADD((k + 1)) ADD((k + 2)) ADD((k + 3))
#define ADD_16 ADD_4(0) ADD_4(0) ADD_4(0) ADD_4(0)

// It returns x[0]^3, and leaves x[1] = 0 and x[2] = x[0].
static double solve(double *x) {
  int zero = one - 1;
  Node *last = calloc(1, sizeof *last), *twin = malloc(sizeof *twin);
  last->slots[zero] = last;
  ADD_16 ADD_16 ADD_16 ADD_16 ADD_16
  last->slots[3 + zero] = x;
  last->weight = x[0] * x[0];
  last->slots[1 + zero] = twin;
  copy(last->slots[one], last->slots[zero], node_bytes);
  fill(last->slots[zero], node_bytes);
  double *data = twin->slots[3 * one];
  fill(data + 1, 8 * one);
  copy(data + 2, data, 8 * one);
  return twin->weight * data[0];
}

int main(void) {
  double x[3] = {2, 3, 4}, dx[3] = {0, 10, 100};
  __enzyme_autodiff((void *)solve, x, dx);
  return dx[0] != 112 || dx[1] != 0 || dx[2] != 0;
}
