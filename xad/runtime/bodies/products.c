// Matrix products for linalg: C = A B or C += A B, with any strides. They go to BLAS if there is one.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "workers.h"

enum { ROW_MAJOR = 101, AS_STORED = 111, TRANSPOSED = 112 };
// The blocking of the fallback, which keeps ROWS rows of sums in registers and a panel in cache.
enum { ROWS = 6, DEPTH = 256, BAND = 240 };
// The bytes of multiplicands that repay one more thread: about 10 microseconds' worth.
enum { LEAST_WORK = 1 << 22 };
#define LEAST(x, y) ((x) < (y) ? (x) : (y))

static void *xad_blas_symbol(void *library, const char *name) {
  return library ? dlsym(library, name) : 0;
}

// An OpenBLAS that is older than the processor leaves half of each AVX-512 register idle.
static int xad_blas_is_narrow(void *library) {
  const char *(*core)(void) = xad_blas_symbol(library, "openblas_get_corename");
  if (!core) return 0;
  return !strcmp(core(), "Haswell") || !strcmp(core(), "Zen") || !strcmp(core(), "Prescott");
}

// The program's own BLAS, or else the system's. XAD_BLAS names the one library to try.
__attribute__((noinline)) static void *xad_blas_find(const char *name, int is_wide) {
  const char *chosen = getenv("XAD_BLAS");
  if (chosen && *chosen) return xad_blas_symbol(dlopen(chosen, RTLD_LAZY), name);
  void *own = dlsym(RTLD_DEFAULT, name);
  if (own) return own;
  void *library = dlopen("libopenblas.so.0", RTLD_LAZY);
  if (!library) library = dlopen("libmkl_rt.so", RTLD_LAZY);
  if (!library) library = dlopen("libblis.so.4", RTLD_LAZY);
  return is_wide && xad_blas_is_narrow(library) ? 0 : xad_blas_symbol(library, name);
}

// Returns a routine of BLAS, or null, and caches it.
// `known` is null at first, and points at itself once nothing has been found.
static void *xad_blas(void **known, const char *name, int is_wide) {
  void *found = __atomic_load_n(known, __ATOMIC_ACQUIRE);
  if (!found) {
    found = xad_blas_find(name, is_wide);
    __atomic_store_n(known, found = found ? found : known, __ATOMIC_RELEASE);
  }
  return found == known ? 0 : found;
}

// Returns the leading dimension of a row-major matrix with these strides, or 0 if it is not one.
static long xad_leading(long columns, long down, long across) {
  return across == 1 && columns <= down && down <= INT_MAX ? down : 0;
}

// The operands of a product. `a_m` is the stride of A along m, and so on.
typedef struct {
  long m, n, k;
  const void *a;
  long a_m, a_k;
  const void *b;
  long b_k, b_n;
  void *c;
  long c_m, c_n, adds;
} Product;

#define UNROLLED _Pragma("unroll") for

// Copies `n` columns of B, each `k` long, into the rows of a panel, which are `lanes` apart.
// Columns that are contiguous are transposed in registers, by three rounds of interleaving.
#define GATHER(T)                                                                                  \
  __attribute__((noinline)) static void xad_gather_##T(                                            \
      T *restrict panel, long lanes, long n, long k, const T *b, long b_k, long b_n) {             \
    typedef T Eight __attribute__((vector_size(8 * sizeof(T)), aligned(sizeof(T))));               \
    long whole_n = b_k == 1 ? n & -8 : 0, whole_k = k & -8;                                        \
    for (long j = 0; j < whole_n; j += 8)                                                          \
      for (long p = 0; p < whole_k; p += 8) {                                                      \
        Eight x[4][8];                                                                             \
        UNROLLED (long i = 0; i < 8; i++) x[0][i] = *(Eight *)&b[(j + i) * b_n + p];               \
        UNROLLED (long round = 0; round < 3; round++)                                              \
          UNROLLED (long i = 0; i < 4; i++) {                                                      \
            Eight u = x[round][i], v = x[round][i + 4];                                            \
            x[round + 1][2 * i] = __builtin_shufflevector(u, v, 0, 8, 1, 9, 2, 10, 3, 11);         \
            x[round + 1][2 * i + 1] = __builtin_shufflevector(u, v, 4, 12, 5, 13, 6, 14, 7, 15);   \
          }                                                                                        \
        UNROLLED (long i = 0; i < 8; i++) *(Eight *)&panel[(p + i) * lanes + j] = x[3][i];         \
      }                                                                                            \
    for (long j = whole_k == k ? whole_n : 0; j < n; j++)                                          \
      for (long p = j < whole_n ? whole_k : 0; p < k; p++)                                         \
        panel[p * lanes + j] = b[p * b_k + j * b_n];                                               \
  }

// The product of COUNT rows of A with the panel, whose sums stay in registers. Spare rows repeat
// the last one.
#define TILE(COUNT)                                                                                \
  {                                                                                                \
    Row sums[COUNT] = {};                                                                          \
    for (long p = 0; p < k; p++)                                                                   \
      UNROLLED (long i = 0; i < COUNT; i++)                                                        \
        sums[i] += a[LEAST(i, m - 1) * a_m + p * a_k] * panel[p];                                  \
    UNROLLED (long i = 0; i < COUNT; i++) kept[i] = sums[i];                                       \
  }

// The product with one panel of B, which is BYTES wide and at most DEPTH deep, and is first copied
// side by side. `a_step` leads to the next ROWS rows of A.
#define PANEL(T, BYTES)                                                                            \
  __attribute__((noinline)) static void xad_panel_##T##BYTES(const Product *it, long a_step) {     \
    typedef T Row __attribute__((ext_vector_type(BYTES / sizeof(T)), aligned(sizeof(T))));         \
    typedef bool Mask __attribute__((ext_vector_type(BYTES / sizeof(T))));                         \
    const long lanes = BYTES / sizeof(T), n = it->n, k = it->k, a_m = it->a_m, a_k = it->a_k;      \
    const long b_k = it->b_k, b_n = it->b_n, c_m = it->c_m, c_n = it->c_n, adds = it->adds;        \
    const T *a = it->a, *b = it->b;                                                                \
    T *c = it->c;                                                                                  \
    Row panel[DEPTH] __attribute__((aligned(64))), kept[ROWS] __attribute__((aligned(64)));        \
    const Mask mask = *(Mask *)&(unsigned long){-1ul >> (64 - n)};                                 \
    if (n == lanes && b_n == 1) for (long p = 0; p < k; p++) panel[p] = *(Row *)&b[p * b_k];       \
    else if (b_n == 1)                                                                             \
      for (long p = 0; p < k; p++) panel[p] = __builtin_masked_load(mask, &b[p * b_k], (Row){});   \
    else {                                                                                         \
      if (n < lanes) memset(panel, 0, k * BYTES);                                                  \
      xad_gather_##T((T *)panel, lanes, n, k, b, b_k, b_n);                                        \
    }                                                                                              \
    for (long m = it->m; m > 0; m -= ROWS, a += a_step, c += ROWS * c_m) {                         \
      if (BYTES > 128 && m <= 4) TILE(4) else TILE(ROWS)                                           \
      if (n == lanes && c_n == 1)                                                                  \
        for (long i = 0; i < LEAST(m, ROWS); i++)                                                  \
          *(Row *)&c[i * c_m] = adds ? *(Row *)&c[i * c_m] + kept[i] : kept[i];                    \
      else                                                                                         \
        for (long i = 0; i < LEAST(m, ROWS); i++)                                                  \
          if (c_n == 1) {                                                                          \
            Row old = adds ? __builtin_masked_load(mask, &c[i * c_m], (Row){}) : (Row){};          \
            __builtin_masked_store(mask, old + kept[i], &c[i * c_m]);                              \
          } else                                                                                   \
            for (long j = 0; j < n; j++)                                                           \
              c[i * c_m + j * c_n] = (adds ? c[i * c_m + j * c_n] : 0) + ((T *)&kept[i])[j];       \
    }                                                                                              \
  }

// Defines a product whose panels are up to BYTES wide, and the function for one thread's part of it.
// A part is some of C's rows or columns, so each element's sum is the same for any number of threads.
// Where A's rows are not contiguous and are used often, each band of them is copied first.
#define PRODUCT(name, T, BYTES, routine)                                                           \
  static void name##_part(void *, Part *part, void *given) {                                       \
    const Product it = *(Product *)given;                                                          \
    const long lanes = BYTES / sizeof(T);                                                          \
    bool by_rows = it.m >= LEAST(it.n, 8 * ROWS * part->count);                                    \
    long size = by_rows ? it.m : it.n, unit = by_rows ? 2 : 64 / sizeof(T);                        \
    long share = ((size - 1) / part->count + unit) & -unit;                                        \
    long start = part->number * share, end = LEAST(start + share, size);                           \
    long top = by_rows ? start : 0, bottom = by_rows ? end : it.m;                                 \
    long left = by_rows ? 0 : start, right = by_rows ? it.n : end;                                 \
    T *copy = it.a_k != 1 && right - left > 4 * lanes ? malloc(BAND * DEPTH * sizeof(T)) : 0;      \
    Product block = it;                                                                            \
    for (long p = 0; p < it.k; p += DEPTH, block.adds = true)                                      \
      for (long i = top; i < bottom; i += block.m) {                                               \
        long rows = block.m = bottom - i > 2 * BAND || copy ? LEAST(BAND, bottom - i) : bottom - i;\
        long depth = block.k = LEAST(DEPTH, it.k - p);                                             \
        const T *band = block.a = (const T *)it.a + i * it.a_m + p * it.a_k;                       \
        for (long r = 0; copy && r < rows; r += ROWS)                                              \
          for (long q = 0; q < depth; q++)                                                         \
            UNROLLED (long s = 0; s < ROWS; s++)                                                   \
              copy[r * depth + q * ROWS + s] = band[LEAST(r + s, rows - 1) * it.a_m + q * it.a_k]; \
        if (copy) block.a = copy, block.a_m = 1, block.a_k = ROWS;                                 \
        for (long j = left; j < right; j += block.n) {                                             \
          long rest = (right - j) * sizeof(T), step = ROWS * (copy ? depth : it.a_m);              \
          long bytes = BYTES == 64 || rest <= 64 ? 64 : rest <= 192 ? 128 : 256;                   \
          block.n = LEAST(bytes, rest) / sizeof(T);                                                \
          block.b = (const T *)it.b + p * it.b_k + j * it.b_n;                                     \
          block.c = (T *)it.c + i * it.c_m + j * it.c_n;                                           \
          if (bytes == 64) xad_panel_##T##64(&block, step);                                        \
          else (bytes == 128 ? xad_panel_##T##128 : xad_panel_##T##256)(&block, step);             \
        }                                                                                          \
      }                                                                                            \
    free(copy);                                                                                    \
  }                                                                                                \
                                                                                                   \
  __attribute__((noinline)) void name(long m, long n, long k, const T *a, long a_m, long a_k,      \
                                      const T *b, long b_k, long b_n, T *c, long c_m, long c_n,    \
                                      long adds) {                                                 \
    static void *known;                                                                            \
    if (c_m == 1 && c_n != 1) return name(n, m, k, b, b_n, b_k, a, a_k, a_m, c, c_n, c_m, adds);   \
    void (*gemm)(int, int, int, int, int, int, T, const T *, int, const T *, int, T, T *, int) =   \
        xad_blas(&known, routine, BYTES > 64);                                                     \
    long a_rows = xad_leading(k, a_m, a_k), lda = a_rows ? a_rows : xad_leading(m, a_k, a_m);      \
    long b_rows = xad_leading(n, b_k, b_n), ldb = b_rows ? b_rows : xad_leading(k, b_n, b_k);      \
    if (gemm && lda && ldb && xad_leading(n, c_m, c_n) && (m | n | k) <= INT_MAX)                  \
      return gemm(ROW_MAJOR, a_rows ? AS_STORED : TRANSPOSED, b_rows ? AS_STORED : TRANSPOSED, m,  \
                  n, k, 1, a, lda, b, ldb, adds, c, c_m);                                          \
    long parts = LEAST(m * n * k * (long)sizeof(T) / LEAST_WORK, MOST_PARTS);                      \
    /* The rows of C overlap in the adjoint of a convolution. */                                   \
    bool are_apart = c_n > 0 && (c_m >= n * c_n || (c_m > 0 && c_n >= m * c_m));                   \
    long threads = parts > 1 && are_apart ? xad_workers_reserve() : 1;                             \
    Product it = {m, n, k, a, a_m, a_k, b, b_k, b_n, c, c_m, c_n, adds};                           \
    xad_workers_run(threads, threads > 1 ? LEAST(parts, threads) : 1, name##_part, &it);           \
  }

GATHER(float) PANEL(float, 64) PANEL(float, 128) PANEL(float, 256)
GATHER(double) PANEL(double, 64) PANEL(double, 128) PANEL(double, 256)
PRODUCT(xad_product_f32, float, 64, "cblas_sgemm")
PRODUCT(xad_product_f64, double, 64, "cblas_dgemm")
PRODUCT(xad_product_f32_wide, float, 256, "cblas_sgemm")
PRODUCT(xad_product_f64_wide, double, 256, "cblas_dgemm")
