// `taskloop` with each way of counting its tasks, and `threadprivate` scratch over several requests.
// FLAGS: -fopenmp
#include "../language/modes.h"

static double history[2];
#pragma omp threadprivate(history)

NOINLINE static double smoothed(double x) {
  history[0] = x, history[1] = x * x;
  return sin(history[0] * history[1]);
}

static double f(const double *x, int n) {
  double term[INPUTS], scale = x[0], last = 0, total = 0;
#pragma omp parallel
#pragma omp single
  {
#pragma omp taskloop grainsize(3) shared(term) firstprivate(scale)
    for (int i = 0; i < n; i++) term[i] = scale * smoothed(x[i] * x[(i + 1) % n]);
#pragma omp taskloop num_tasks(20) shared(term) lastprivate(last)
    for (int i = n - 1; i > 0; i -= 2) last = term[i] *= x[i];
#pragma omp taskloop if (n < 0) shared(term)
    for (int i = 1; i < n; i++) term[i] += term[i - 1] * x[i];
#pragma omp taskloop shared(term)
    for (int i = n; i < 3; i++) term[i] = 0;
  }
  for (int i = 0; i < n; i++) total += term[i] * term[i];
  return total * last;
}

// The first thread's value goes to all, and each leaves something behind for the next request.
static double g(const double *x, int n) {
  double total = 0;
  history[0] = x[0] * x[1];
#pragma omp parallel copyin(history) reduction(+ : total)
  {
    history[1] = sin(history[0]);
#pragma omp for
    for (int i = 0; i < n; i++) total += history[1] * x[i];
  }
  return total;
}

int main(void) {
  CHECK(f);
  for (int again = 0; again < input_int(2); again++) CHECK(g);
  return verdict();
}
