// Functions with outputs and structs, for the transformations.
#include <math.h>
#include <stdlib.h>

// y = (x0 x1, x1 x2, ..., x[n-1] x0)
void ring(const double *x, double *y, int n) {
  for (int i = 0; i < n; i++) y[i] = x[i] * x[(i + 1) % n];
}

// The same, with no const to tell the input from the output, and a status.
int ring_status(double *x, double *y, int n) {
  ring(x, y, n);
  return 7;
}

// Declared: squares and cubes, by way of scratch.
void powers(int n, const double *x, double *work, double *y) {
  for (int i = 0; i < n; i++) work[i] = x[i] * x[i];
  for (int i = 0; i < n; i++) y[i] = work[i], y[n + i] = work[i] * x[i];
}

// Declared: the residuals of a line, and the sum of their squares.
double fit(const double *line, const double *t, double *residuals, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    residuals[i] = line[0] + line[1] * t[i] - t[i] * t[i];
    sum += residuals[i] * residuals[i];
  }
  return sum;
}

double chain(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i + 1 < n; i++) sum += x[i] * x[i] * x[i + 1];
  return sum;
}

double wave(double a, double t) { return a * a * sin(t); }

void scale(double *x, int n, double factor) {
  for (int i = 0; i < n; i++) x[i] *= factor * x[i];
}

static double table[64];
// The sum of the fourth powers, through a global.
double through_global(const double *x, int n) {
  for (int i = 0; i < n; i++) table[i] = x[i] * x[i];
  double sum = 0;
  for (int round = 0; round < 2000; round++)
    for (int i = 0; i < n; i++) sum += table[i] * table[n - 1 - (n - 1 - i + round * n) % n];
  return sum / 2000;
}

static int calls;
int count_calls(void) { return calls; }
double counted(double x) { return ++calls * x * x; }

typedef struct { double a, b; } pair;
struct mixed { float x; int n; float y; };
struct layer { int n; const double *w; double bias; pair gain; double taps[2]; };
struct state { double *u; double time; int n; };
struct link { double value; const struct link *next; };

double area(pair p) { return p.a * p.b; }
pair turn(pair p, double t) { return (pair){p.a * cos(t), p.b * sin(t)}; }
struct mixed blend(struct mixed m) { return (struct mixed){m.x * m.y, m.n + 1, m.n * m.y}; }

double areas(const pair *p, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += area(p[i]);
  return sum;
}

double respond(const struct layer *l, const double *x) {
  double sum = l->bias + l->taps[0] * l->taps[1];
  for (int i = 0; i < l->n; i++) sum += l->w[i] * x[i];
  return sum * area(l->gain);
}
double respond_copy(struct layer l, const double *x) { return respond(&l, x); }

void advance(struct state *s, double dt) {
  for (int i = 0; i < s->n; i++) s->u[i] -= dt * s->u[i] * s->u[i];
  s->time += dt;
}

void forget(struct state *s) { s->u = NULL, s->time = 0; }

double product(const struct link *first) { return first ? first->value * product(first->next) : 1; }
