// Matrix products for linalg: C += A B, with any strides. They go to BLAS if there is one.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_MAJOR = 101, AS_STORED = 111, TRANSPOSED = 112 };
// The blocking of the fallback, which keeps ROWS rows of sums in registers and a panel in cache.
enum { ROWS = 6, DEPTH = 256, BAND = 240 };
#define LEAST(x, y) ((x) < (y) ? (x) : (y))

static void *xad_blas_symbol(void *library, const char *name) {
  return library ? dlsym(library, name) : 0;
}

// An OpenBLAS that is older than the processor leaves half of each AVX-512 register idle.
static int xad_blas_is_narrow(void *library) {
  const char *(*core)(void) = xad_blas_symbol(library, "openblas_get_corename");
  int (*threads)(void) = xad_blas_symbol(library, "openblas_get_num_threads");
  if (!core || !threads || threads() > 1) return 0;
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

// The product with one panel of B, which is BYTES wide and at most DEPTH deep. The panel is copied
// side by side, and ROWS rows of sums stay in registers. `a_step` leads to the next ROWS rows of A.
#define PANEL(T, BYTES)                                                                            \
  __attribute__((noinline)) static void xad_panel_##T##BYTES(                                      \
      long m, long n, long k, const T *a, long a_m, long a_k, long a_step, const T *b, long b_k,   \
      long b_n, T *c, long c_m, long c_n) {                                                        \
    typedef T Row __attribute__((vector_size(BYTES), aligned(sizeof(T))));                         \
    Row panel[DEPTH] __attribute__((aligned(64))), kept[ROWS];                                     \
    int is_whole = n * sizeof(T) == BYTES;                                                         \
    for (long p = 0; p < k; p++) {                                                                 \
      panel[p] = is_whole && b_n == 1 ? *(Row *)&b[p * b_k] : (Row){};                             \
      for (long j = 0; !(is_whole && b_n == 1) && j < n; j++)                                      \
        ((T *)&panel[p])[j] = b[p * b_k + j * b_n];                                                \
    }                                                                                              \
    for (; m > 0; m -= ROWS, a += a_step, c += ROWS * c_m) {                                       \
      Row sums[ROWS] = {};                                                                         \
      for (long p = 0; p < k; p++)                                                                 \
        _Pragma("unroll") for (long i = 0; i < ROWS; i++)                                          \
          sums[i] += a[LEAST(i, m - 1) * a_m + p * a_k] * panel[p];                                \
      _Pragma("unroll") for (long i = 0; i < ROWS; i++) kept[i] = sums[i];                         \
      for (long i = 0; i < LEAST(m, ROWS); i++)                                                    \
        if (is_whole && c_n == 1) *(Row *)&c[i * c_m] += kept[i];                                  \
        else for (long j = 0; j < n; j++) c[i * c_m + j * c_n] += ((T *)&kept[i])[j];              \
    }                                                                                              \
  }

// Defines C += A B, where `a_m` is the stride of A along m, and so on.
// Where A's rows are not contiguous and are used often, each band of them is copied first.
#define PRODUCT(name, T, BYTES, routine)                                                           \
  __attribute__((noinline)) void name(long m, long n, long k, const T *a, long a_m, long a_k,      \
                                      const T *b, long b_k, long b_n, T *c, long c_m, long c_n) {  \
    static void *known;                                                                            \
    if (c_m == 1 && c_n != 1) return name(n, m, k, b, b_n, b_k, a, a_k, a_m, c, c_n, c_m);         \
    void (*gemm)(int, int, int, int, int, int, T, const T *, int, const T *, int, T, T *, int) =   \
        xad_blas(&known, routine, BYTES > 64);                                                     \
    long a_rows = xad_leading(k, a_m, a_k), lda = a_rows ? a_rows : xad_leading(m, a_k, a_m);      \
    long b_rows = xad_leading(n, b_k, b_n), ldb = b_rows ? b_rows : xad_leading(k, b_n, b_k);      \
    if (gemm && lda && ldb && xad_leading(n, c_m, c_n) && (m | n | k) <= INT_MAX)                  \
      return gemm(ROW_MAJOR, a_rows ? AS_STORED : TRANSPOSED, b_rows ? AS_STORED : TRANSPOSED, m,  \
                  n, k, 1, a, lda, b, ldb, 1, c, c_m);                                             \
    const long lanes = BYTES / sizeof(T);                                                          \
    T *copy = a_k != 1 && n > 4 * lanes ? malloc(BAND * LEAST(DEPTH, k) * sizeof(T)) : 0;          \
    for (long p = 0; p < k; p += DEPTH)                                                            \
      for (long i = 0; i < m; i += BAND) {                                                         \
        long rows = LEAST(BAND, m - i), depth = LEAST(DEPTH, k - p);                               \
        const T *band = a + i * a_m + p * a_k;                                                     \
        for (long r = 0; copy && r < rows; r += ROWS)                                              \
          for (long q = 0; q < depth; q++)                                                         \
            _Pragma("unroll") for (long s = 0; s < ROWS; s++)                                      \
              copy[r * depth + q * ROWS + s] = band[LEAST(r + s, rows - 1) * a_m + q * a_k];       \
        for (long j = 0; j < n; j += lanes)                                                        \
          ((n - j) * sizeof(T) > 64 ? xad_panel_##T##BYTES : xad_panel_##T##64)(                   \
              rows, LEAST(lanes, n - j), depth, copy ? copy : band, copy ? 1 : a_m,                \
              copy ? ROWS : a_k, ROWS * (copy ? depth : a_m), b + p * b_k + j * b_n, b_k, b_n,     \
              c + i * c_m + j * c_n, c_m, c_n);                                                    \
      }                                                                                            \
    free(copy);                                                                                    \
  }

PANEL(float, 64) PANEL(float, 128) PANEL(double, 64) PANEL(double, 128)
PRODUCT(xad_product_f32, float, 64, "cblas_sgemm")
PRODUCT(xad_product_f64, double, 64, "cblas_dgemm")
PRODUCT(xad_product_f32_wide, float, 128, "cblas_sgemm")
PRODUCT(xad_product_f64_wide, double, 128, "cblas_dgemm")
