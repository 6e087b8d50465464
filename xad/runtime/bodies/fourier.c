// The discrete Fourier transform behind `ad.fourier`, for any length.
//
// It is Stockham's algorithm, which needs no reordering pass, with the real and imaginary parts in
// separate arrays. A length with a large prime factor becomes a convolution (Bluestein). A real
// signal of even length is packed into a complex one of half that length.
//
// Each point of a signal is `inner` adjacent numbers, which belong to independent transforms.

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Vectors are passed only to functions that are inlined.
#pragma clang diagnostic ignored "-Wpsabi"

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline))
#define FOR(i, n) for (long i = 0; i < (n); i++)
#define UNROLLED(i, n) _Pragma("unroll") FOR(i, n)
#define SCALAR(i, n) _Pragma("clang loop vectorize(disable)") FOR(i, n)
// A loop over vectors that reaches `end` exactly, by doing some elements twice. If the range is
// shorter than a vector, it overruns.
#define FOR_VECTORS(i, end) \
  for (long next = 0, i = 0; next < (end); next += LANES, i = next + LANES > (end) ? (end) - LANES : next)

enum { LANES = 8, LARGEST_RADIX = 127, MOST_STAGES = 64 };
// Every array here has this much room after it, so that a vector may overrun its end.
enum { PADDING = LANES * LANES };

typedef double Vector __attribute__((ext_vector_type(LANES), aligned(8)));
typedef struct { Vector re, im; } Complex;
typedef struct { double *re, *im; } Signal;

INLINE Complex load(Signal z, long i) { return (Complex){*(Vector *)&z.re[i], *(Vector *)&z.im[i]}; }
INLINE Complex splat(Signal z, long i) { return (Complex){z.re[i], z.im[i]}; }
INLINE void store(Signal z, long i, Complex a) { *(Vector *)&z.re[i] = a.re, *(Vector *)&z.im[i] = a.im; }
INLINE Complex plus(Complex a, Complex b) { return (Complex){a.re + b.re, a.im + b.im}; }
INLINE Complex minus(Complex a, Complex b) { return (Complex){a.re - b.re, a.im - b.im}; }
INLINE Complex times_minus_i(Complex a) { return (Complex){a.im, -a.re}; }
INLINE Complex times(Complex a, Complex b) {
  return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}
INLINE Complex plus_multiple(Complex a, double factor, Complex b) {
  return (Complex){a.re + factor * b.re, a.im + factor * b.im};
}

// The transpose of the transform is the same transform, on a signal whose parts trade places.
INLINE Signal swapped(Signal z) { return (Signal){z.im, z.re}; }

// Plans

// One pass over a signal, which splits each transform of length `radix * rest` into `radix` of
// length `rest`. `twiddles` has a row of `rest` for each output of a butterfly but the first.
typedef struct {
  long radix, rest;
  Signal twiddles, roots;
} Stage;

// The constants of the complex transform of one length. A plan never changes once it is listed.
typedef struct Plan {
  struct Plan *next;
  long n, stage_count;
  long size;  // The length that the stages transform. It is more than n for a convolution.
  Signal chirp, filter;
  Signal unpacking;  // The weights that `unpack` takes for a real signal of length 2 n.
  Stage stages[MOST_STAGES];
} Plan;

INLINE long padded(long count) { return (count + PADDING + LANES - 1) & -LANES; }

static void *checked(void *memory) {
  if (!memory) abort();
  return memory;
}

OUTLINE Signal new_signal(long count) {
  double *memory = checked(calloc(2 * padded(count), sizeof(double)));
  return (Signal){memory, memory + padded(count)};
}

// Sets z[i] to exp(-2 pi i k / n). Quarter turns are taken out first, so that they are exact.
OUTLINE void set_root(Signal z, long i, long k, long n) {
  long quarters = (8 * k + n) / (2 * n);
  double angle = M_PI_2 * (4 * k - quarters * n) / n;
  double cosines[4] = {cos(angle), -sin(angle), -cos(angle), sin(angle)};
  z.re[i] = cosines[quarters % 4], z.im[i] = cosines[(quarters + 1) % 4];
}

// Returns the radix of the next stage, or 0 if every factor of `n` is too large. Eights go first,
// since the later stages fill their vectors only once the radices so far multiply to LANES.
static long radix_for(long n) {
  if (n % 8 == 0) return 8;
  if (n % 4 == 0) return 4;
  for (long radix = 3; radix <= LARGEST_RADIX; radix += 2)
    if (n % radix == 0) return radix;
  return n % 2 ? 0 : 2;
}

static Signal run_stages(const Plan *plan, Signal z, Signal *spare, long inner);

// Gives a plan the chirp exp(-pi i k^2 / n), and the spectrum of the filter that goes with it.
static void plan_convolution(Plan *plan) {
  long n = plan->n, size = plan->size;
  Signal chirp = plan->chirp = new_signal(n), taps = new_signal(size), spare = new_signal(size);
  for (long k = 0, square = 0; k < n; square = (square + 2 * k + 1) % (2 * n), k++) {
    set_root(chirp, k, square, 2 * n);
    taps.re[k] = taps.re[(size - k) % size] = chirp.re[k] / size;
    taps.im[k] = taps.im[(size - k) % size] = -chirp.im[k] / size;
  }
  plan->filter = run_stages(plan, taps, &spare, 1);
  free(spare.re);
}

__attribute__((minsize)) OUTLINE Plan *new_plan(long n) {
  Plan *plan = checked(calloc(1, sizeof *plan));
  long unsplit = plan->size = plan->n = n;
  while (radix_for(unsplit)) unsplit /= radix_for(unsplit);
  if (unsplit > 1) {
    // The convolution takes the least length of 2 n or more that is 4 to 8 times a power of two.
    long unit = 1;
    while (8 * unit < 2 * n) unit *= 2;
    plan->size = (2 * n + unit - 1) / unit * unit;
  }
  for (long length = plan->size; length > 1; length /= radix_for(length)) {
    long radix = radix_for(length), rest = length / radix;
    Stage stage = {radix, rest, new_signal(length - rest), new_signal(radix)};
    FOR(k, radix) set_root(stage.roots, k, k, radix);
    FOR(k, radix - 1) FOR(p, rest) set_root(stage.twiddles, k * rest + p, (k + 1) * p, length);
    plan->stages[plan->stage_count++] = stage;
  }
  if (plan->size > n) plan_convolution(plan);
  Signal weights = plan->unpacking = new_signal(n);
  FOR(k, n) {  // (1 - i w) / 2, for each root w of order 2 n.
    set_root(swapped(weights), k, k, 2 * n);
    weights.re[k] = (1 + weights.re[k]) / 2, weights.im[k] /= -2;
  }
  return plan;
}

// Returns the plan for a length. Plans are kept for good, as a program has only a few lengths.
// Threads that race may each add one, which does no harm.
static const Plan *plan_for(long n) {
  static Plan *plans;
  for (Plan *plan = __atomic_load_n(&plans, __ATOMIC_ACQUIRE); plan; plan = plan->next)
    if (plan->n == n) return plan;
  Plan *plan = new_plan(n);
  while (!__atomic_compare_exchange_n(&plans, &plan->next, plan, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED)) {}
  return plan;
}

// Butterflies, which are the transforms of a few points

// Transforms a[0], a[step], a[2 step] and a[3 step] into `b`.
INLINE void butterfly_of_four(const Complex *a, long step, Complex *b) {
  Complex even_sum = plus(a[0], a[2 * step]), even_gap = minus(a[0], a[2 * step]);
  Complex odd_sum = plus(a[step], a[3 * step]), odd_gap = times_minus_i(minus(a[step], a[3 * step]));
  b[0] = plus(even_sum, odd_sum), b[2] = minus(even_sum, odd_sum);
  b[1] = plus(even_gap, odd_gap), b[3] = minus(even_gap, odd_gap);
}

INLINE void butterfly_of_eight(const Complex *a, Complex *b) {
  Complex even[4], odd[4];
  butterfly_of_four(a, 2, even), butterfly_of_four(a + 1, 2, odd);
  odd[1] = plus(odd[1], times_minus_i(odd[1]));
  odd[2] = times_minus_i(odd[2]);
  odd[3] = minus(times_minus_i(odd[3]), odd[3]);
  UNROLLED(k, 4) {
    double scale = k % 2 ? M_SQRT1_2 : 1;
    b[k] = plus_multiple(even[k], scale, odd[k]), b[k + 4] = plus_multiple(even[k], -scale, odd[k]);
  }
}

// The butterfly of an odd radix, from `a`, which it overwrites, to `b`. The points j and radix - j
// have conjugate roots, so they are taken together. `EACH` is the kind of loop.
#define ODD_BUTTERFLY(radix, EACH)                                                                 \
  b[0] = a[0];                                                                                     \
  EACH(j, radix / 2) {                                                                             \
    Complex low = a[j + 1], high = a[radix - 1 - j];                                               \
    a[j + 1] = plus(low, high), a[radix - 1 - j] = times_minus_i(minus(low, high));                \
    b[0] = plus(b[0], a[j + 1]);                                                                   \
  }                                                                                                \
  EACH(k, radix / 2) {                                                                             \
    Complex even = a[0], odd = {};                                                                 \
    long power = 0;                                                                                \
    EACH(j, radix / 2) {                                                                           \
      power += k + 1;                                                                              \
      if (power >= radix) power -= radix;                                                          \
      even = plus_multiple(even, stage.roots.re[power], a[j + 1]);                                 \
      odd = plus_multiple(odd, stage.roots.im[power], a[radix - 1 - j]);                           \
    }                                                                                              \
    b[k + 1] = minus(even, odd), b[radix - 1 - k] = plus(even, odd);                               \
  }

// Stages

// Writes the columns of a square `tile` to `y`, `radix` apart. Only the first `radix` rows count,
// so each column overwrites the rest of the one before.
OUTLINE void store_columns(double *y, const Vector *tile, long radix) {
  Vector x[4][LANES];
  UNROLLED(i, LANES) x[0][i] = tile[i];
  UNROLLED(round, 3) UNROLLED(i, 4) {
    Vector u = x[round][i], v = x[round][i + 4];
    x[round + 1][2 * i] = __builtin_shufflevector(u, v, 0, 8, 1, 9, 2, 10, 3, 11);
    x[round + 1][2 * i + 1] = __builtin_shufflevector(u, v, 4, 12, 5, 13, 6, 14, 7, 15);
  }
  UNROLLED(i, LANES) *(Vector *)&y[i * radix] = x[3][i];
}

// Defines the stages of one radix, from `x` to `y`, for transforms that lie `width` side by side.
//
// A vector normally runs across those transforms. If there are fewer than LANES, each store
// overruns into what the next one writes. A lone transform has its vectors run across butterflies
// instead, whose outputs must then be transposed.
#define DEFINE_STAGE(name, radix, room, EACH, ...)                                                 \
  OUTLINE void name(const Stage *given, Signal x, Signal y, long width) {                          \
    const Stage stage = *given;                                                                    \
    const long rest = stage.rest;                                                                  \
    const bool is_lone = width == 1 && radix <= LANES;                                             \
    Vector tile[2][LANES] __attribute__((aligned(64)));                                            \
    const Signal out = is_lone ? (Signal){(double *)tile[0], (double *)tile[1]} : y;               \
    for (long p = 0; p < rest; p += is_lone ? LANES : 1) {                                         \
      long start = is_lone ? 0 : p * radix * width, step = is_lone ? LANES : width;                \
      FOR_VECTORS(q, width) {                                                                      \
        Complex a[room], b[room];                                                                  \
        EACH(j, radix) a[j] = load(x, (j * rest + p) * width + q);                                 \
        __VA_ARGS__;                                                                               \
        if (is_lone) EACH(k, radix - 1) b[k + 1] = times(b[k + 1], load(stage.twiddles, k * rest + p));\
        else if (p) EACH(k, radix - 1) b[k + 1] = times(b[k + 1], splat(stage.twiddles, k * rest + p));\
        EACH(k, radix) store(out, start + k * step + q, b[k]);                                     \
      }                                                                                            \
      if (is_lone) {                                                                               \
        store_columns(y.re + p * radix, tile[0], radix);                                           \
        store_columns(y.im + p * radix, tile[1], radix);                                           \
      }                                                                                            \
    }                                                                                              \
  }

DEFINE_STAGE(stage_of_2, 2, 2, UNROLLED, (b[0] = plus(a[0], a[1]), b[1] = minus(a[0], a[1])))
DEFINE_STAGE(stage_of_3, 3, 3, UNROLLED, ODD_BUTTERFLY(3, UNROLLED))
DEFINE_STAGE(stage_of_4, 4, 4, UNROLLED, butterfly_of_four(a, 1, b))
DEFINE_STAGE(stage_of_5, 5, 5, UNROLLED, ODD_BUTTERFLY(5, UNROLLED))
DEFINE_STAGE(stage_of_8, 8, 8, UNROLLED, butterfly_of_eight(a, b))
DEFINE_STAGE(odd_stage, stage.radix, LARGEST_RADIX, FOR, ODD_BUTTERFLY(stage.radix, FOR))

// Returns the transform of length `plan->size` of `z`. It is in the memory of `z` or of `spare`,
// and `spare` is left with the other.
OUTLINE Signal run_stages(const Plan *plan, Signal z, Signal *spare, long inner) {
  for (long i = 0, width = inner; i < plan->stage_count; width *= plan->stages[i++].radix) {
    const Stage *stage = &plan->stages[i];
    Signal next = *spare;
    switch (stage->radix) {
      case 2: stage_of_2(stage, z, next, width); break;
      case 3: stage_of_3(stage, z, next, width); break;
      case 4: stage_of_4(stage, z, next, width); break;
      case 5: stage_of_5(stage, z, next, width); break;
      case 8: stage_of_8(stage, z, next, width); break;
      default: odd_stage(stage, z, next, width);
    }
    *spare = z, z = next;
  }
  return z;
}

// Multiplies each of `n` points by its factor. The products go to `spare`, as in `run_stages`.
OUTLINE Signal modulate(Signal z, Signal *spare, Signal factors, long n, long inner) {
  Signal out = *spare;
  if (inner == 1) FOR_VECTORS(k, n) store(out, k, times(load(z, k), load(factors, k)));
  else FOR(k, n) FOR_VECTORS(q, inner)
    store(out, k * inner + q, times(load(z, k * inner + q), splat(factors, k)));
  *spare = z;
  return out;
}

// Returns the transform of length `plan->n` of `z`, or its transpose, as `run_stages` does.
OUTLINE Signal transform(const Plan *plan, Signal z, Signal *spare, long inner, bool is_transposed) {
  long n = plan->n, size = plan->size;
  if (is_transposed) z = swapped(z);
  if (size > n) {
    z = modulate(z, spare, plan->chirp, n, inner);
    memset(z.re + n * inner, 0, (size - n) * inner * sizeof(double));
    memset(z.im + n * inner, 0, (size - n) * inner * sizeof(double));
    z = modulate(run_stages(plan, z, spare, inner), spare, plan->filter, size, inner);
    z = swapped(run_stages(plan, swapped(z), spare, inner));
    z = modulate(z, spare, plan->chirp, n, inner);
  } else {
    z = run_stages(plan, z, spare, inner);
  }
  return is_transposed ? swapped(z) : z;
}

// Real signals

INLINE Complex reversed(Complex a) { return (Complex){a.re.s76543210, a.im.s76543210}; }

// Returns point k of `unpack`, given the points k and n - k of its input.
INLINE Complex unpacked(Complex own, Complex mirror, Complex weight, double sign) {
  mirror.im = -mirror.im, weight.im *= sign;
  return plus(mirror, times(weight, minus(own, mirror)));
}

// With `sign` 1, takes the spectrum of a packed signal to that of the real one, for the points from
// 1 to n - 1. With `sign` -1 it is the transpose of that. `z` must have room before it too.
OUTLINE void unpack(const Plan *plan, Signal z, Signal out, long inner, double sign) {
  long n = plan->n;
  Signal weights = plan->unpacking;
  if (inner == 1) FOR_VECTORS(k, n)
    store(out, k, unpacked(load(z, k), reversed(load(z, n - k - (LANES - 1))), load(weights, k), sign));
  else FOR(k, n) FOR_VECTORS(q, inner) {
    Complex own = load(z, k * inner + q), mirror = load(z, (n - k) * inner + q);
    store(out, k * inner + q, unpacked(own, mirror, splat(weights, k), sign));
  }
}

OUTLINE void add(double *restrict sums, const double *restrict terms, long count) {
  long whole = count & -LANES;
  for (long i = 0; i < whole; i += LANES) *(Vector *)&sums[i] += *(Vector *)&terms[i];
  SCALAR(i, count - whole) sums[whole + i] += terms[whole + i];
}

// Makes the even points of `x` the real parts of `z`, and the odd points the imaginary parts.
INLINE void split(const double *x, Signal z, long n, long inner) {
  long k = 0;
  for (; inner == 1 && k + LANES <= n; k += LANES) {
    Vector u = *(Vector *)&x[2 * k], v = *(Vector *)&x[2 * k + LANES];
    store(z, k, (Complex){__builtin_shufflevector(u, v, 0, 2, 4, 6, 8, 10, 12, 14),
                          __builtin_shufflevector(u, v, 1, 3, 5, 7, 9, 11, 13, 15)});
  }
  for (; k < n; k++) {
    Signal pair = {(double *)x + 2 * k * inner, (double *)x + (2 * k + 1) * inner};
    if (inner >= LANES) FOR_VECTORS(q, inner) store(z, k * inner + q, load(pair, q));
    else SCALAR(q, inner) z.re[k * inner + q] = pair.re[q], z.im[k * inner + q] = pair.im[q];
  }
}

// Adds to `x` what `split` would make `z` of.
INLINE void add_joined(double *x, Signal z, long n, long inner) {
  long k = 0;
  for (; inner == 1 && k + LANES <= n; k += LANES) {
    Complex a = load(z, k);
    *(Vector *)&x[2 * k] += __builtin_shufflevector(a.re, a.im, 0, 8, 1, 9, 2, 10, 3, 11);
    *(Vector *)&x[2 * k + LANES] += __builtin_shufflevector(a.re, a.im, 4, 12, 5, 13, 6, 14, 7, 15);
  }
  for (; k < n; k++) {
    add(x + 2 * k * inner, z.re + k * inner, inner);
    add(x + (2 * k + 1) * inner, z.im + k * inner, inner);
  }
}

// Adds to `y` the half spectrum of the real signal `x`, whose length is 2 `plan->n`.
INLINE void add_packed(const Plan *plan, const double *x, double *y, Signal z, Signal out, long inner) {
  long last = plan->n * inner, plane = last + inner;
  split(x, z, plan->n, inner);
  z = transform(plan, z, &out, inner, false);
  unpack(plan, z, out, inner, 1);
  SCALAR(q, inner) y[q] += z.re[q] + z.im[q], y[last + q] += z.re[q] - z.im[q];
  add(y + inner, out.re + inner, last - inner);
  add(y + plane + inner, out.im + inner, last - inner);
}

// The transpose of `add_packed`, from the half spectrum `y` to `x`.
INLINE void add_unpacked(const Plan *plan, const double *y, double *x, Signal z, Signal spare, long inner) {
  long last = plan->n * inner, plane = last + inner;
  Signal given = {(double *)y, (double *)y + plane};
  // The caller's memory has no padding, so it will do only if no vector overruns.
  if ((inner == 1 ? plan->n : inner) < LANES) {
    memcpy(spare.re, given.re, plane * sizeof(double));
    memcpy(spare.im, given.im, plane * sizeof(double));
    given = spare;
  }
  unpack(plan, given, z, inner, -1);
  SCALAR(q, inner) z.re[q] = y[q] + y[last + q], z.im[q] = y[q] - y[last + q];
  add_joined(x, transform(plan, z, &spare, inner, true), plan->n, inner);
}

// How much of a complex signal an array holds: some parts of each of its first points.
typedef struct { long parts, points; } Layout;

// Adds to `y` a complex transform of `x`, which is filled up with zeros.
INLINE void add_complex(const Plan *plan, const double *x, Layout from, double *y, Layout to, Signal z,
                        Signal spare, long inner, bool is_transposed) {
  FOR(part, 2) {
    double *plane = part ? z.im : z.re;
    long given = part < from.parts ? from.points * inner : 0;
    memcpy(plane, x + part * given, given * sizeof(double));
    memset(plane + given, 0, (plan->n * inner - given) * sizeof(double));
  }
  z = transform(plan, z, &spare, inner, is_transposed);
  FOR(part, to.parts) add(y + part * to.points * inner, part ? z.im : z.re, to.points * inner);
}

enum { STACK_NUMBERS = 2048 };

// For each of `rows`, adds to `target` the spectrum of the signal `source`, which has `n` points.
// If `is_transposed`, the source is a spectrum and the target is a signal.
//
// A row holds all its real parts, and then all its imaginary parts. If `is_real` the signal has
// only the first, and the spectrum has only the first n / 2 + 1 points.
__attribute__((noinline)) void xad_fourier(const double *source, double *target, long rows, long n,
                                           long inner, long is_real, long is_transposed) {
  bool is_packed = is_real && n % 2 == 0;
  const Plan *plan = plan_for(is_packed ? n / 2 : n);
  Layout signal = {is_real ? 1 : 2, n}, spectrum = {2, is_real ? n / 2 + 1 : n};
  Layout from = is_transposed ? spectrum : signal, to = is_transposed ? signal : spectrum;

  double stack[STACK_NUMBERS] __attribute__((aligned(64)));
  long plane = padded((plan->size + 1) * inner), count = LANES + 4 * plane;
  double *heap = count > STACK_NUMBERS ? checked(malloc((count + LANES) * sizeof(double))) : 0;
  double *scratch = (heap ? __builtin_align_up(heap, 64) : stack) + LANES;
  Signal z = {scratch, scratch + plane}, spare = {scratch + 2 * plane, scratch + 3 * plane};

  FOR(row, rows) {
    const double *x = source + row * from.parts * from.points * inner;
    double *y = target + row * to.parts * to.points * inner;
    if (!is_packed) add_complex(plan, x, from, y, to, z, spare, inner, is_transposed);
    else if (is_transposed) add_unpacked(plan, x, y, z, spare, inner);
    else add_packed(plan, x, y, z, spare, inner);
  }
  free(heap);
}
