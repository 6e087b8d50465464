// Pointers that are moved as doubles or byte by byte, and doubles that are moved as longs.
#include "modes.h"

typedef union { double number; const double *reference; } Value;

// The optimiser does the copy with the double that it has loaded.
NOINLINE static void move(Value *to, const Value *from, int is_number, double *sum) {
  Value held = *from;
  if (is_number) *sum += held.number * held.number;
  *to = held;
}

static double unions(const double *x, int n) {
  Value given[INPUTS], kept[INPUTS];
  double sum = 0;
  for (int i = 0; i < n; i++)
    if (i % 2) given[i].number = x[i] * x[0];
    else given[i].reference = x + i;
  for (int i = 0; i < n; i++) move(kept + i, given + i, i % 2, &sum);
  for (int i = 0; i < n; i++) sum += i % 2 ? kept[i].number : sin(*kept[i].reference);
  return sum;
}

NOINLINE static void swap(void *a, void *b, size_t size) {
  for (unsigned char *p = a, *q = b, held; size--;) held = *p, *p++ = *q, *q++ = held;
}

static double records(const double *x, int n) {
  struct { const double *place; double weight; } items[INPUTS];
  double squares[INPUTS], sum = 0;
  for (int i = 0; i < n; i++) {
    squares[i] = x[i] * x[i];
    items[i].place = squares + i, items[i].weight = i * x[0];
  }
  for (int i = 1; i < n; i++) swap(items + i, items + i / 2, sizeof *items);
  for (int i = 0; i < n; i++) sum += i * *items[i].place * items[i].weight;
  return sum;
}

NOINLINE static void reverse_words(void *to, const void *from, int n) {
  for (int i = 0; i < n; i++) ((long *)to)[i] = ((const long *)from)[n - 1 - i];
}

static void mirror(const double *x, double *y, int n) { reverse_words(y, x, n); }

int main(void) {
  CHECK(unions);
  CHECK(records);
  double x[2] = {1, 2}, dx[2] = {0}, y[2], dy[2] = {3, 4};
  __enzyme_autodiff((void *)mirror, x, dx, y, dy, input_int(2));
  near("words", 0, dx[0], 4, 0);
  __enzyme_fwddiff((void *)mirror, x, dx, y, dy, input_int(2));
  near("words", 1, dy[1], 4, 0);
  return verdict();
}
