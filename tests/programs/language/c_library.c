// Sorting, searching, copying text and logging, among active values.
#define _GNU_SOURCE
#include "modes.h"
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int group; float weight; double value; const char *name; } Record;

static int by_group(const void *a, const void *b) { return ((Record *)a)->group - ((Record *)b)->group; }

// Equal keys must end in the order that the library gives them.
static double stable_records(const double *x, int n) {
  Record *records = reallocarray(NULL, 3 * n, sizeof *records);
  for (int i = 0; i < 3 * n; i++) records[i] = (Record){i * 7 % 4, i, x[i % n] * i, "record"};
  qsort(records, 3 * n, sizeof *records, by_group);
  Record key = {.group = 2}, *found = bsearch(&key, records, 3 * n, sizeof key, by_group);
  double total = found->value * found->value;
  for (int i = 0; i < 3 * n; i++) total += sin(i + records[i].value) * records[i].weight;
  free(records);
  return total;
}

static int by_distance(const void *a, const void *b, void *centre) {
  double c = *(double *)centre, p = fabs(**(double **)a - c), q = fabs(**(double **)b - c);
  return (p > q) - (p < q);
}

static double nearest(const double *x, int n) {
  const double *order[INPUTS];
  double centre = x[0] * x[1], total = 0;
  for (int i = 0; i < n; i++) order[i] = x + i;
  qsort_r(order, n, sizeof *order, by_distance, &centre);
  for (int i = 0; i < n; i++) total += (*order[i] - centre) * *order[i] / (1 + i);
  return total;
}
SLOPE(nearest)

static int descending(const void *a, const void *b) { return *(double *)a < *(double *)b ? 1 : -1; }
int (*chosen_order)(const void *, const void *) = descending;

static double median(const double *x, int n) {
  double copy[n];
  memcpy(copy, x, sizeof copy);
  qsort(copy, n, sizeof *copy, chosen_order);
  return copy[n / 2] * copy[0];
}

static FILE *journal;

static void note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(journal, format, arguments);
  va_end(arguments);
}

typedef struct { char *name; char label[12]; double value; } Named;

static double named(const double *x, int n) {
  Named *items = calloc(n, sizeof *items);
  for (int i = 0; i < n; i++) {
    snprintf(items[i].label, sizeof items[i].label, "%d:%.2f", i * i, x[i]);
    items[i].name = i % 2 ? strdup(items[i].label) : strndup(items[i].label, 2);
    items[i].value = exp(x[i]);
  }
  double total = 0;
  for (int i = 0; i < n; i++) {
    note("%s is %g\n", items[i].name, items[i].value);
    total += items[i].value * strlen(items[i].name) * strtol(items[i].label, NULL, 10);
    free(items[i].name);
  }
  free(items);
  return total;
}

// What is parsed is a constant, even where an active value was before.
static double parsed(const double *x, int n) {
  double a = x[0], b = x[1], before = a * b;
  int count;
  char *end;
  sscanf("2.5 3 4.5", "%lf %d %lg", &a, &count, &b);
  a *= x[2];
  return before + a * b * count + strtod("1.5,2", &end) * x[3] + strtod(end + 1, NULL) * x[4];
}

static pthread_once_t once = PTHREAD_ONCE_INIT;
static double table[INPUTS];
static int fillings;
static void fill_table(void) { fillings++, fill(table, INPUTS); }

static double lazy(const double *x, int n) {
  pthread_once(&once, fill_table);
  return x[0] * x[1] * table[n - 1] * fillings;
}

int main(void) {
  journal = tmpfile();
  CHECK(stable_records);
  CHECK(nearest);
  CHECK(nearest_slope);
  CHECK(median);
  CHECK(named);
  CHECK(parsed);
  CHECK(lazy);
  return verdict();
}
