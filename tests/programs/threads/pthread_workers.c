// Reverse mode through pthread_create and pthread_join, with parameters that all workers read.
// FLAGS: -pthread -lm
#include <math.h>
#include <pthread.h>
#include <stdio.h>

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);

enum { N = 200003, WORKERS = 4 };
static int failures;

static void check(const char *what, int i, double got, double want) {
  if (fabs(got - want) <= 1e-9 * (1 + fabs(want))) return;
  printf("%s[%d]: got %.12g, want %.12g\n", what, i, got, want);
  failures++;
}

typedef struct {
  const double *line, *x;
  int begin, end;
  double error;
} Job;

static void *work(void *argument) {
  Job *job = argument;
  for (int i = job->begin; i < job->end; i++) {
    double miss = job->line[0] * job->x[i] + job->line[1] - sin(job->x[i]);
    job->error += miss * miss;
  }
  return NULL;
}

static double fit_error(const double *line, const double *x, int n) {
  pthread_t thread[WORKERS];
  Job job[WORKERS];
  double total = 0;
  for (int t = 0; t < WORKERS; t++) {
    job[t] = (Job){line, x, n * t / WORKERS, n * (t + 1) / WORKERS, 0};
    pthread_create(&thread[t], NULL, work, &job[t]);
  }
  for (int t = 0; t < WORKERS; t++) {
    pthread_join(thread[t], NULL);
    total += job[t].error;
  }
  return total;
}

int main(void) {
  static double x[N], dx[N];
  volatile int count = N;
  int n = count;
  double line[2] = {1.5, 0.25}, dline[2] = {0}, want[2] = {0};
  for (int i = 0; i < n; i++) x[i] = (double)i / n;

  __enzyme_autodiff((void *)fit_error, enzyme_dup, line, dline, enzyme_dup, x, dx, enzyme_const, n);

  for (int i = 0; i < n; i++) {
    double miss = line[0] * x[i] + line[1] - sin(x[i]);
    want[0] += 2 * miss * x[i];
    want[1] += 2 * miss;
    if (i % 1000 == 0) check("dx", i, dx[i], 2 * miss * (line[0] - cos(x[i])));
  }
  for (int j = 0; j < 2; j++) check("dline", j, dline[j], want[j]);
  return failures != 0;
}
