// Inactive functions and globals, likenesses and allocators, called directly and through pointers.
#include "../check.h"
#include <stdarg.h>
#include <stdlib.h>
#include <xad.h>

static void same(const char *what, double got, double want) { near(what, 0, got, want, 1e-6); }

// Inactive: with no body, variadic, by annotation, and one that overwrites an active value.
XAD_INACTIVE(tgamma);
static double logged;
static void record(int count, ...) {
  va_list list;
  va_start(list, count);
  logged += va_arg(list, double);
  va_end(list);
}
XAD_INACTIVE(record);
__attribute__((annotate("enzyme_inactive"))) static void freeze(double *x) { *x = 2 * *x; }
static double memo;
void *__enzyme_inactive_global_memo = &memo, *__enzyme_nofree_freeze = freeze;
static NOINLINE double recall(void) { return memo; }

static double partly(double x) {
  double y = x * x;
  record(1, y);
  freeze(&y);
  memo = x;
  return x * (tgamma(x) + y + recall());
}

// Likenesses, in single precision and of two arguments.
static float rough_exp(float x) { return (int)(1000 * expf(x)) / 1000.f; }
static double rough_hypot(double a, double b) { return (int)sqrt(a * a + b * b); }
XAD_FUNCTION_LIKE(rough_exp, "exp");
XAD_FUNCTION_LIKE(rough_hypot, "hypot");
static float (*volatile curve)(float) = rough_exp;
static double rough(double x) { return curve(x - 3) + rough_hypot(x, 4); }
static double rough_slope(double x) { return __enzyme_autodiff(rough, x); }

// An allocator that hands the same memory out again at once.
typedef struct { size_t used, live; _Alignas(16) char bytes[256]; } Arena;
static void *take(Arena *arena, size_t size) {
  arena->live++;
  return arena->bytes + (arena->used += size) - size;
}
static void give_back(Arena *arena, void *block) { arena->used *= --arena->live != 0; }
XAD_ALLOCATION_LIKE(take, 1, "0,-1", give_back);

static double pooled(double x, Arena *arena, int n) {
  for (int step = 0; step < n; step++) {
    double *block = take(arena, n * sizeof *block);
    for (int i = 0; i < n; i++) block[i] = sin(x + i);
    x = block[0] * block[n - 1] + x;
    give_back(arena, block);
  }
  return x;
}

int main(void) {
  double x = input(3);
  same("inactive reverse", __enzyme_autodiff(partly, x), 2 + 18 + 3);
  same("inactive forward", __enzyme_fwddiff(partly, x, 1.0), 2 + 18 + 3);
  same("effects", logged, 18);
  same("inactive itself", __enzyme_fwddiff(tgamma, x, 1.0), 0);

  same("like", rough_slope(x), 1 + 0.6);
  same("like, twice", __enzyme_fwddiff(rough_slope, x, 1.0), 1 + 16. / 125);

  static Arena arena;
  int n = input_int(4);
  double want = (pooled(x + 1e-6, &arena, n) - pooled(x - 1e-6, &arena, n)) / 2e-6;
  same("arena reverse", __enzyme_autodiff(pooled, x, enzyme_const, &arena, n), want);
  same("arena forward", __enzyme_fwddiff(pooled, x, 1.0, enzyme_const, &arena, n), want);
  same("blocks left", arena.live, 0);
  return verdict();
}
