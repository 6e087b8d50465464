// Unions of a number, a pointer and an integer, copied as whichever the compiler likes.
#include "modes.h"

typedef struct {
  enum { NUMBER, REFERENCE, WHOLE } kind;
  union { double number; const double *reference; long whole; };
} Value;

NOINLINE static Value make(int i, const double *x) {
  Value v = {i % 3};
  if (v.kind == NUMBER) v.number = x[i] > 1 ? 2.5 : x[i] * x[0];
  else if (v.kind == REFERENCE) v.reference = x + i;
  else v.whole = i;
  return v;
}

NOINLINE static double get(Value v) {
  return v.kind == NUMBER ? v.number : v.kind == REFERENCE ? *v.reference : v.whole;
}

static double swapped(const double *x, int n) {
  Value stack[INPUTS];
  double sum = 0;
  for (int i = 0; i < n; i++) stack[i] = make(i, x);
  for (int i = 0; i + 1 < n; i++) {
    Value held = stack[i];
    stack[i] = stack[i + 1];
    stack[i + 1] = held;
    if (held.kind == WHOLE) stack[i + 1].whole += 3;
    sum += get(stack[i]) * get(held);
  }
  return sum;
}

NOINLINE static const double *pick(const double *a, const double *b, int first) {
  return first ? a : b;
}

// Here numbers travel in pointers, through a call and a selection.
static double as_pointers(const double *x, int n) {
  Value given[INPUTS], kept[INPUTS], fixed = {NUMBER, {.number = 3}};
  double sum = 0;
  for (int i = 0; i < n; i++) given[i] = make(i, x);
  for (int i = 0; i < n; i++) {
    kept[i].kind = given[i].kind == WHOLE ? NUMBER : given[i].kind;
    kept[i].reference = pick(given[i].reference, fixed.reference, given[i].kind != WHOLE);
  }
  for (int i = 0; i < n; i++) sum += x[i] * get(kept[i]);
  return sum;
}

int main(void) {
  CHECK(swapped);
  CHECK(as_pointers);
  return verdict();
}
