// Caches that are hit with a stale key, and tables, states and fresh caches that must keep working.
#include "cases.h"
#include <algorithm>
#include <map>
#include <unordered_map>

static double slow(double x) { return exp(-2 / x) * sin(x); }

static double last_x = -1, last_y;
static double last_call(double x) {
  if (x != last_x) last_x = x, last_y = slow(x);
  return last_y;
}
static double scalar(const double *x, int) { return x[0] * last_call(x[1]); }

// It starts with a miss, and then hits only its own entries.
static double repeated(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < 3 * n; i++) sum += last_call(x[i / 3]) * x[i % n];
  return sum;
}

// The loop keeps the key and the value in registers.
static double in_registers(const double *x, int n) {
  static double key, value;
  double sum = 0;
  for (int i = 0; i < 3 * n; i++) {
    if (fabs(x[i / 3] - key) > 1e-12) key = x[i / 3], value = slow(key);
    sum += value * x[i % n];
  }
  return sum;
}

static double always_stored(const double *x, int) {
  static double key, value;
  double old = key;
  key = x[0];
  value = old == x[0] ? value : slow(x[0]);
  return value * x[1];
}

static double near_enough(const double *x, int) {
  static float key, value;
  if (fabs(x[0] - key) > 1e-6) key = x[0], value = slow(x[0]); // LOST: near_enough
  return value * x[1];
}

static double small_norm(const double *x, int n) {
  static double point[INPUTS], value;
  double norm = 0;
  for (int i = 0; i < n; i++) norm = std::max(norm, fabs(x[i] / point[i] - 1)); // LOST: small_norm
  if (norm > 1e-12) std::copy(x, x + n, point), value = slow(x[0] * x[1]);
  return value * x[2];
}

static double whole_point(const double *x, int n) {
  static double point[INPUTS], value;
  if (memcmp(point, x, n * sizeof *x)) { // LOST: whole_point
    memcpy(point, x, n * sizeof *x);
    value = slow(x[0] * x[1]);
  }
  return value * x[2];
}

static std::map<double, double> tree;
static double in_tree(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < 2 * n; i++) {
    auto found = tree.find(x[i % n]); // LOST: in_tree
    sum += x[0] * (found != tree.end() ? found->second : tree[x[i % n]] = slow(x[i % n]));
  }
  return sum;
}
static double in_new_tree(const double *x, int n) { return tree.clear(), in_tree(x, n); }

static double hashed(const double *x, int) {
  static std::unordered_map<long, double> table;
  auto [entry, is_new] = table.try_emplace(llround(x[0] * 1e12)); // LOST: hashed
  if (is_new) entry->second = slow(x[0]);
  return entry->second * x[1];
}

static struct { double a, b, value; } entries[16];
static int used;
NOINLINE static double two_keys(double a, double b) {
  for (int i = 0; i < used; i++)
    if (entries[i].a == a && entries[i].b == b) return entries[i].value; // LOST: in_table
  entries[used] = {a, b, slow(a * b)};
  return entries[used++].value;
}
static double in_table(const double *x, int) { return two_keys(x[0], x[1]); }

// The first entry, from before, matches in one key only.
static double partly_matched(const double *x, int) {
  used = 1;
  return two_keys(x[0], x[1]) * two_keys(x[0], x[2]) * two_keys(x[0], x[1]);
}

// The entry is this request's own, but comes from a constant.
static double from_constant(const double *x, int) {
  static double key, value;
  double sum = 0;
  auto cached = [](double at) NOINLINE {
    if (at != key) key = at, value = slow(at);
    return value;
  };
  key = -1;
  sum += cached(sample(0));
  return sum * cached(x[0]);
}

static double knots[4], heights[4] = {1, 3, 2, 5};
static double peak, damage, position;

// The active values equal the knots and the state.
static double table_and_state(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    int k = std::find(knots, knots + 4, x[i]) - knots;
    sum += x[i] * heights[k == 4 ? i : k];
    if (x[i] > peak + 0.1) peak = x[i], damage += x[i] * x[i];
    if (fabs(x[i] - position) > 0.05) position = x[i];
    sum += damage * position;
  }
  peak = position = sample(0), damage = 0.5;
  return sum;
}

int main(int argc, char **argv) {
  LOST(near_enough) LOST_FORWARD(small_norm) LOST_FORWARD(whole_point)
  LOST(in_tree) LOST_FORWARD(hashed) LOST(in_table)
  // A hit on `==` is a short cut, and these have a general path that can be tried.
  CHECK_AFTER_CALL(scalar);
  CHECK_AFTER_CALL(always_stored);
  CHECK_AFTER_CALL(from_constant);
  CHECK(repeated);
  CHECK(in_registers);
  CHECK(in_new_tree);
  two_keys(sample(0), 7);
  CHECK(partly_matched);
  fill(knots, 4);
  peak = position = sample(0), damage = 0.5;
  CHECK(table_and_state);
  return verdict();
}
