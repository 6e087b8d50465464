// Matrix products for linalg: C += A B, with any strides. They go to BLAS if there is one.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_MAJOR = 101, AS_STORED = 111, TRANSPOSED = 112 };
enum { ROWS = 6, BYTES = 64, DEPTH = 256, BAND = 240 };
#define LEAST(x, y) ((x) < (y) ? (x) : (y))

static void *xad_blas_symbol(const char *library, const char *name) {
  void *handle = dlopen(library, RTLD_LAZY);
  return handle ? dlsym(handle, name) : 0;
}

// The program's own BLAS, or else the system's. XAD_BLAS names the one library to try.
__attribute__((noinline)) static void *xad_blas_find(const char *name) {
  const char *chosen = getenv("XAD_BLAS");
  if (chosen && *chosen) return xad_blas_symbol(chosen, name);
  void *found = dlsym(RTLD_DEFAULT, name);
  if (!found) found = xad_blas_symbol("libopenblas.so.0", name);
  if (!found) found = xad_blas_symbol("libmkl_rt.so", name);
  return found ? found : xad_blas_symbol("libblis.so.4", name);
}

// `known` is null at first, and points at itself once nothing has been found.
static void *xad_blas(void **known, const char *name) {
  void *found = __atomic_load_n(known, __ATOMIC_ACQUIRE);
  if (!found) {
    found = xad_blas_find(name);
    __atomic_store_n(known, found = found ? found : known, __ATOMIC_RELEASE);
  }
  return found == known ? 0 : found;
}

// The leading dimension of a row-major matrix with these strides, or 0 if it is not one.
static long xad_leading(long columns, long down, long across) {
  return across == 1 && columns <= down && down <= INT_MAX ? down : 0;
}

#define PRODUCT(T, suffix, routine)                                                                \
  typedef T Row_##suffix __attribute__((vector_size(BYTES)));                                      \
                                                                                                   \
  /* Up to ROWS rows of A, times a panel of B that has been copied side by side. */                \
  static void xad_tile_##suffix(long m, long n, long k, const T *a, long a_m, long a_k,            \
                                const Row_##suffix *panel, T *c, long c_m, long c_n) {             \
    Row_##suffix sums[ROWS] = {}, kept[ROWS];                                                      \
    for (long p = 0; p < k; p++)                                                                   \
      _Pragma("unroll") for (long i = 0; i < ROWS; i++)                                            \
        sums[i] += a[LEAST(i, m - 1) * a_m + p * a_k] * panel[p];                                  \
    _Pragma("unroll") for (long i = 0; i < ROWS; i++) kept[i] = sums[i];                           \
    for (long i = 0; i < m; i++)                                                                   \
      for (long j = 0; j < n; j++) c[i * c_m + j * c_n] += ((T *)&kept[i])[j];                     \
  }                                                                                                \
                                                                                                   \
  static void xad_tiles_##suffix(long m, long n, long k, const T *a, long a_m, long a_k,           \
                                 const T *b, long b_k, long b_n, T *c, long c_m, long c_n) {       \
    Row_##suffix panel[DEPTH];                                                                     \
    const long lanes = BYTES / sizeof(T);                                                          \
    for (long j = 0; j < n; j += lanes) {                                                          \
      long width = LEAST(lanes, n - j);                                                            \
      for (long p = 0; p < k; p++) {                                                               \
        const T *from = b + p * b_k + j * b_n;                                                     \
        panel[p] = (Row_##suffix){};                                                               \
        if (width == lanes && b_n == 1) memcpy(&panel[p], from, BYTES);                            \
        else for (long l = 0; l < width; l++) ((T *)&panel[p])[l] = from[l * b_n];                 \
      }                                                                                            \
      for (long i = 0; i < m; i += ROWS)                                                           \
        xad_tile_##suffix(LEAST(ROWS, m - i), width, k, a + i * a_m, a_m, a_k, panel,              \
                          c + i * c_m + j * c_n, c_m, c_n);                                        \
    }                                                                                              \
  }                                                                                                \
                                                                                                   \
  __attribute__((noinline)) void xad_product_##suffix(                                             \
      long m, long n, long k, const T *a, long a_m, long a_k, const T *b, long b_k, long b_n,      \
      T *c, long c_m, long c_n) {                                                                  \
    static void *known;                                                                            \
    if (c_m == 1 && c_n != 1)                                                                      \
      return xad_product_##suffix(n, m, k, b, b_n, b_k, a, a_k, a_m, c, c_n, c_m);                 \
    void (*gemm)(int, int, int, int, int, int, T, const T *, int, const T *, int, T, T *, int) =   \
        xad_blas(&known, routine);                                                                 \
    long a_rows = xad_leading(k, a_m, a_k), lda = a_rows ? a_rows : xad_leading(m, a_k, a_m);      \
    long b_rows = xad_leading(n, b_k, b_n), ldb = b_rows ? b_rows : xad_leading(k, b_n, b_k);      \
    if (gemm && lda && ldb && xad_leading(n, c_m, c_n) && (m | n | k) <= INT_MAX)                  \
      return gemm(ROW_MAJOR, a_rows ? AS_STORED : TRANSPOSED, b_rows ? AS_STORED : TRANSPOSED, m,  \
                  n, k, 1, a, lda, b, ldb, 1, c, c_m);                                             \
    for (long p = 0; p < k; p += DEPTH)                                                            \
      for (long i = 0; i < m; i += BAND)                                                           \
        xad_tiles_##suffix(LEAST(BAND, m - i), n, LEAST(DEPTH, k - p), a + i * a_m + p * a_k, a_m, \
                           a_k, b + p * b_k, b_k, b_n, c + i * c_m, c_m, c_n);                     \
  }

PRODUCT(float, f32, "cblas_sgemm")
PRODUCT(double, f64, "cblas_dgemm")
