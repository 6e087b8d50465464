// The program's own variadic functions: one that sums, and one that reports a solver's errors.
#include <stdarg.h>
#include <string.h>

#include "../check.h"

typedef struct {
  double value;
  char message[64];
} Solver;

typedef struct {
  double weight, value;
} Term;

static void report(Solver *solver, const char *format, ...) {
  va_list items, again;
  va_start(items, format);
  va_copy(again, items);
  if (vsnprintf(NULL, 0, format, items) < 64) vsprintf(solver->message, format, again);
  va_end(again);
  va_end(items);
}

static double total(const char *kinds, ...) {
  va_list items;
  va_start(items, kinds);
  double sum = 0;
  for (; *kinds; kinds++) {
    if (*kinds == 'd') sum += sin(va_arg(items, double));
    if (*kinds == 'i') sum *= va_arg(items, int);
    if (*kinds == 'p') sum *= *va_arg(items, const double *);
    if (*kinds == 't') {
      Term term = va_arg(items, Term);
      sum += term.weight * term.value;
    }
  }
  va_end(items);
  return sum;
}

static double model(const double *x, int n) {
  Solver solver = {x[0]};
  for (int i = 1; i < n; i++) {
    solver.value = total("dipt", solver.value, i, &x[i], (Term){x[i - 1], x[0]}) + total("d", x[i]);
    report(&solver, "step %d of %s: %.0f", i, "model", 7 + 1e-3 * solver.value);
  }
  failures += strcmp(solver.message, "step 3 of model: 7") != 0;
  return solver.value;
}

int main(void) {
  double x[4], dx[4] = {0}, along[4] = {0, 1};
  fill(x, 4);
  __enzyme_autodiff((void *)model, x, dx, 4);
  check_gradient("reverse", model, x, dx, 4);
  near("forward", 0, __enzyme_fwddiff((void *)model, x, along, 4), dx[1], 1e-12);
  return verdict();
}
