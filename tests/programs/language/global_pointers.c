// Globals that point into other globals, and were moved before the derivative was asked for.
#include "modes.h"

static double first[INPUTS], second[INPUTS], *now = first, *next = second;

static double swapped(const double *x, int n) {
  for (int i = 0; i < n; i++) now[i] = x[i];
  for (int step = 0; step < 3; step++) {
    for (int i = 0; i < n; i++) next[i] = now[i] * sin(now[(i + 1) % n]);
    double *held = now;
    now = next, next = held;
  }
  return now[0] + now[5];
}

static struct Node { double value; struct Node *link; } pool[INPUTS], *spare;
static int used;

static double pooled(const double *x, int n) {
  struct Node *list = 0, *node;
  for (int i = 0; i < n; i++) {
    if ((node = spare)) spare = node->link;
    else node = pool + used++;
    node->value = x[i] * x[0], node->link = list, list = node;
  }
  double sum = 0;
  for (spare = node = list; node; node = node->link) sum = sin(sum) + node->value;
  return sum;
}

static double even[INPUTS], odd[INPUTS];
static double *const levels[] = {even, odd};

static double tabled(const double *x, int n) {
  for (int i = 0; i < n; i++) even[i] = x[i];
  for (int step = 0; step < n; step++)
    for (int i = 0; i < n; i++) levels[~step & 1][i] = sin(levels[step & 1][i]) * x[1];
  return even[0] + odd[5];
}

static double table[INPUTS], *view;

static double viewed(const double *x, int n) {
  for (int i = 0; i < n; i++) table[i] = x[i] * x[i];
  return view[0] * view[1];
}

int main(void) {
  view = table + input_int(2);
  CHECK(viewed);
  for (int round = 0; round < 2; round++) {
    CHECK(swapped);
    CHECK(pooled);
    CHECK(tabled);
  }
  return verdict();
}
