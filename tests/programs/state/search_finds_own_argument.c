// A search finds the argument that the function has itself put in a list. That is no second name.
#include <stdlib.h>

double __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);
extern int enzyme_width, enzyme_dup;

typedef struct Entry {
  int key;
  double *data;
  struct Entry *next;
} Entry;
Entry *registry;

__attribute__((noinline)) static Entry *find(Entry *entry, double key) {
  while (entry->key < key) entry = entry->next;
  return entry;
}

static void square(double *x, double *y) {
  Entry own = {1, x, registry};
  find(&own, x[0])->data[0] *= find(&own, x[0] + 1)->data[0];
  *y = x[0] * x[0];
}

int main(void) {
  static double three = 3;
  registry = malloc(sizeof *registry);
  *registry = (Entry){2, &three};
  double x = 0.5, dx = 0, y, dy = 1;
  __enzyme_autodiff((void *)square, &x, &dx, &y, &dy);
  if (dx != 9) return 1;
  double lanes[2] = {1, 2}, results[2];
  x = 0.5;
  __enzyme_fwddiff((void *)square, enzyme_width, 2, enzyme_dup, &x, lanes, lanes + 1, enzyme_dup, &y, results, results + 1);
  return results[0] != 9 || results[1] != 18;
}
