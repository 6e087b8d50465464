// C that uses as many kinds of instruction and constant as it can, and prints what it computes.
#include <complex.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

typedef double pair __attribute__((vector_size(16)));
typedef int quad __attribute__((vector_size(16)));
struct __attribute__((packed)) Packed { char tag; double value; short bits : 5; };
struct Big { double a[5]; const char *name; };
struct Node { int key; struct Node *next; };

static double twice(double x) { return 2 * x; }
double also_twice(double) __attribute__((alias("twice")));
static double (*const table[])(double) = {twice, sin, also_twice};
static struct Node last = {2, 0}, first = {1, &last};
static const float weights[2][3] = {{1.5f, -0.0f, 0.1f}, {INFINITY, 1e-42f, 3}};
static double storage[40], *middle = &storage[17];
static long double third = 1.0L / 3, halves[] = {0.5L, 0.1L};
static struct Packed packed = {'x', 2.5, -3};
static _Thread_local int per_thread = 7;
static _Atomic int counter;
static volatile int three = 3;
static jmp_buf escape;
int café = 11;

__attribute__((constructor)) static void before(void) { puts("before \"main\" \\ \xff\t;"); }
__attribute__((destructor)) static void after(void) { puts("after"); }

__attribute__((noinline)) static double total(int n, ...) {
  va_list list;
  va_start(list, n);
  double sum = 0;
  while (n--) sum += va_arg(list, double);
  va_end(list);
  return sum;
}

__attribute__((noinline)) struct Big scaled(struct Big big, signed char by) {
  for (int i = 0; i < 5; i++) big.a[i] *= by;
  return big;
}

__attribute__((noinline)) static int interpret(const char *code) {
  static const void *const labels[] = {&&stop, &&add, &&square};
  int value = 1;
  goto *labels[*code++ - '0'];
add: value += 2; goto *labels[*code++ - '0'];
square: value *= value; goto *labels[*code++ - '0'];
stop: return value;
}

__attribute__((noinline)) int classify(__int128 n) {
  switch (n) {
  case -1: return puts("minus one");
  case (__int128)3 << 80: return puts("huge");
  case 5: case 6: return 0;
  default: return printf("other\n");
  }
}

__attribute__((noinline)) static void leave(int code) { longjmp(escape, code); }

int main(void) {
  int n = three;
  double varying[n];
  for (int i = 0; i < n; i++) varying[i] = table[i](i + 0.5) + weights[0][i];
  printf("%a %a %a\n", varying[0], varying[1], varying[2]);
  printf("%a %a %d\n", weights[n - 2][0], weights[n - 2][n - 2], signbit(weights[0][n - 2]) != 0);
  printf("%La %La %La\n", third * n, halves[n - 2], 0.7L * n + 2);
  printf("%a\n", (double)((__float128)n / 7 + 0.1Q));
  printf("%c %g %d %td\n", packed.tag, packed.value, packed.bits, middle - storage);
  printf("%d %d %d\n", first.next->key, per_thread += n, café);
  printf("%g %d\n", total(3, 1.0, 2.5, (double)n), interpret("12120"));

  struct Big big = scaled((struct Big){{1, 2, 3, 4, 5}, "big"}, -n), copy;
  memcpy(&copy, &big, sizeof big);
  printf("%s %g\n", copy.name, copy.a[4]);
  classify((__int128)n << 80), classify(2 - n), classify(n);

  pair p = {n, 0.5}, q = __builtin_shufflevector(p, p * p, 3, 0) + 1;
  quad mask = (quad){n, 1, 4, 1} > 2;
  printf("%g %g %d %d\n", q[0], q[n - 2], mask[0], mask[1]);
  double complex z = cexp(n * I) / (1 + 2 * I);
  printf("%.12f %.12f\n", creal(z), cimag(z));

  int expected = n;
  atomic_fetch_add(&counter, n);
  atomic_thread_fence(memory_order_acquire);
  int swapped = atomic_compare_exchange_strong(&counter, &expected, 9);
  __asm__ volatile("" : "+r"(swapped), "+m"(expected) : : "memory");
  printf("%d %d %u %d\n", swapped, counter, (unsigned)-n >> 3 | 1, -n / 2 % 5);

  if (!setjmp(escape)) leave(4);
  return 0;
}
