// Bodies for flang's runtime functions behind the array intrinsics, which it does not always expand
// by itself. They are differentiated like the program's own code.

#include <math.h>

#include "fortran.h"

// An array seen as (before, length, after) about one of its dimensions.
typedef struct { Index before, length; } Axis;

static inline INLINE Axis axis_of(const Array *a, int dim) {
  Axis axis = {1, 1};
  EACH_DIMENSION(k) {
    axis.before *= k + 1 < dim ? a->dimensions[k].extent : 1;
    axis.length *= k + 1 == dim ? a->dimensions[k].extent : 1;
  }
  return axis;
}

// The number of element `j` of the line numbered `line`.
static inline INLINE Index along(Axis axis, Index line, Index j) {
  return line % axis.before + axis.before * (j + axis.length * (line / axis.before));
}

// Returns the shape of `a` with dimension `dim` left out.
static inline INLINE Array without(Array a, int dim) {
  a.rank--;
  EACH_DIMENSION(k) {
    Index next = k + 1 < MAX_RANK ? a.dimensions[k + 1].extent : 1;
    a.dimensions[k].extent = k + 1 < dim ? a.dimensions[k].extent : next;
  }
  return a;
}

static inline INLINE Array shaped(Array a, int rank, Index rows, Index columns) {
  a.rank = rank;
  EACH_DIMENSION(k) a.dimensions[k].extent = k >= rank ? 1 : k ? columns : rows;
  return a;
}

// Allocates a result with the type and the shape of `a`.
static inline INLINE Array create(Descriptor *result, Array a) {
  EACH_DIMENSION(k) a.dimensions[k].lower = 1;
  allocate(&a);
  describe(result, &a);
  return a;
}

// The address of an element of a result, which is contiguous.
static inline INLINE char *slot(const Array *result, Index i) { return result->base + i * result->size; }

static inline INLINE void put(const Array *result, Index i, const Array *from, Index j) {
  move_element(result, slot(result, i), from, element(from, j));
}

static inline INLINE Array optional(const Descriptor *d) { return d ? view(d) : (Array){}; }

// Rearrangements

void RUNTIME(Transpose)(Descriptor *result, const Descriptor *matrix, POSITION) {
  Array a = view_as(matrix, 2, matrix->code), flipped = a;
  flipped.dimensions[0] = a.dimensions[1], flipped.dimensions[1] = a.dimensions[0];
  Array r = create(result, flipped);
  move_all(&r, &flipped);
  own_all(&r, QUIETLY);
}

void RUNTIME(Spread)(Descriptor *result, const Descriptor *source, int dim, Index copies, POSITION) {
  Array a = view(source), wide = a;
  REQUIRE(1 <= dim && dim <= a.rank + 1, "SPREAD: DIM is out of range");
  if (++wide.rank > MAX_RANK) UNSUPPORTED("arrays of more than 7 dimensions");
  EACH_DIMENSION(k) {
    Dimension before = a.dimensions[k], after = a.dimensions[k ? k - 1 : 0];
    wide.dimensions[k].extent = k + 1 < dim ? before.extent : k + 1 > dim ? after.extent : copies > 0 ? copies : 0;
    wide.dimensions[k].stride = k + 1 < dim ? before.stride : k + 1 > dim ? after.stride : 0;
  }
  Array r = create(result, wide);
  move_all(&r, &wide);
  own_all(&r, QUIETLY);
}

void RUNTIME(Reshape)(Descriptor *result, const Descriptor *source, const Descriptor *shape,
                      const Descriptor *pad, const Descriptor *order, POSITION) {
  Array a = view(source), extents = view(shape), padding = optional(pad), axes = optional(order), r = a;
  r.rank = extents.dimensions[0].extent;
  if (r.rank > MAX_RANK) UNSUPPORTED("arrays of more than 7 dimensions");
  EACH_DIMENSION(k) r.dimensions[k].extent = k < r.rank ? integer_at(&extents, k) : 1;
  r = create(result, r);
  Array permuted = r;
  if (order) EACH_DIMENSION(k) if (k < r.rank) {
    Axis axis = axis_of(&r, integer_at(&axes, k));
    permuted.dimensions[k].extent = axis.length, permuted.dimensions[k].stride = axis.before * r.size;
  }
  Index given = count(&a), n = count(&r);
  REQUIRE(given >= n || (pad && count(&padding)), "RESHAPE: SOURCE is too small, and there is no PAD");
  for (Index i = 0; i < n; i++) {
    char *from = i < given || !pad ? element(&a, i) : element(&padding, (i - given) % count(&padding));
    move_element(&r, element(&permuted, i), &a, from);
  }
  own_all(&r, QUIETLY);
}

// Does CSHIFT if it `wraps`, and otherwise EOSHIFT.
static inline INLINE void shift(Descriptor *result, const Descriptor *source, const Array *shifts,
                                bool wraps, const Descriptor *boundary, int dim, POSITION) {
  Array a = view(source), ends = optional(boundary);
  REQUIRE(1 <= dim && dim <= a.rank, "DIM is out of range");
  Array r = create(result, a), lines = without(a, dim);
  Axis axis = axis_of(&a, dim);
  for (Index i = 0, n = axis.length ? count(&lines) : 0; i < n; i++) {
    Index by = integer_at(shifts, i);
    if (wraps) by = by % axis.length + axis.length;
    for (Index j = 0; j < axis.length; j++) {
      Index to = along(axis, i, j), from = wraps ? (j + by) % axis.length : j + by;
      if (wraps || (0 <= from && from < axis.length)) put(&r, to, &a, along(axis, i, from));
      else if (boundary) put(&r, to, &ends, i);
      else if (is_text(a.code)) move_element(&r, slot(&r, to), &(Array){}, "");
      else memset(slot(&r, to), 0, r.size);
    }
  }
  own_all(&r, QUIETLY);
}

static inline INLINE Array scalar(Index *number) {
  Descriptor d = {(char *)number, sizeof *number};
  return view_as(&d, 0, INT64);
}

void RUNTIME(Cshift)(Descriptor *result, const Descriptor *source, const Descriptor *by, int dim, POSITION) {
  Array shifts = view(by);
  shift(result, source, &shifts, true, nullptr, dim, file, line);
}

void RUNTIME(CshiftVector)(Descriptor *result, const Descriptor *source, Index by, POSITION) {
  Array shifts = scalar(&by);
  shift(result, source, &shifts, true, nullptr, 1, file, line);
}

void RUNTIME(Eoshift)(Descriptor *result, const Descriptor *source, const Descriptor *by,
                      const Descriptor *boundary, int dim, POSITION) {
  Array shifts = view(by);
  shift(result, source, &shifts, false, boundary, dim, file, line);
}

void RUNTIME(EoshiftVector)(Descriptor *result, const Descriptor *source, Index by,
                            const Descriptor *boundary, POSITION) {
  Array shifts = scalar(&by);
  shift(result, source, &shifts, false, boundary, 1, file, line);
}

void RUNTIME(Pack)(Descriptor *result, const Descriptor *source, const Descriptor *mask,
                   const Descriptor *vector, POSITION) {
  Array a = view(source), chosen = view(mask), rest = optional(vector);
  Index n = count(&a), length = 0, next = 0;
  for (Index i = 0; i < n; i++) length += integer_at(&chosen, i) != 0;
  REQUIRE(!vector || count(&rest) >= length, "PACK: VECTOR is too short");
  Array r = create(result, shaped(a, 1, vector ? count(&rest) : length, 1));
  for (Index i = 0; i < n; i++)
    if (integer_at(&chosen, i)) put(&r, next++, &a, i);
  for (Index i = length; vector && i < count(&rest); i++) put(&r, i, &rest, i);
  own_all(&r, QUIETLY);
}

void RUNTIME(Unpack)(Descriptor *result, const Descriptor *vector, const Descriptor *mask,
                     const Descriptor *field, POSITION) {
  Array a = view(vector), chosen = view(mask), rest = view(field), r = chosen;
  r.size = a.size, r.code = a.code, r.type = a.type;
  r = create(result, r);
  for (Index i = 0, n = count(&r), next = 0; i < n; i++) {
    if (integer_at(&chosen, i)) put(&r, i, &a, next++);
    else put(&r, i, &rest, i);
  }
  own_all(&r, QUIETLY);
}

void RUNTIME(TransferSize)(Descriptor *result, const Descriptor *source, const Descriptor *mold,
                           POSITION, Index length) {
  Array a = view(source), dense = a, r = create(result, shaped(view(mold), result->rank, length, 1));
  Index given = compact(&dense), wanted = compact(&r);
  allocate(&dense);
  move_all(&dense, &a);
  memcpy(r.base, dense.base, given < wanted ? given : wanted);
  free(dense.base);
}

void RUNTIME(Transfer)(Descriptor *result, const Descriptor *source, const Descriptor *mold, POSITION) {
  Array a = view(source);
  Index length = mold->size ? (compact(&a) + mold->size - 1) / mold->size : 0;
  _FortranATransferSize(result, source, mold, file, line, length);
}

// Reductions

// See models.c.
__attribute__((const, nothrow)) double xad_surrogate(double value, double model);

#define AT(T, a, i) (*(T *)element(a, i))

// Defines name(a, mask, axis, line), which folds `x` into `total` along one line of an array.
#define FOLD(name, T, start, step) \
  static inline INLINE T name(const Array *a, const Array *mask, Axis axis, Index line) { \
    T total = start; \
    for (Index j = 0, seen = 0; j < axis.length; j++) { \
      if (mask->base && !integer_at(mask, along(axis, line, j))) continue; \
      T x = AT(T, a, along(axis, line, j)); \
      total = (step), seen++; \
    } \
    return total; \
  }
#define ARITHMETIC(code, T) FOLD(Sum##code, T, 0, total + x) FOLD(Product##code, T, 1, total * x)
#define ORDERED(code, T, largest, least) \
  ARITHMETIC(code, T) \
  FOLD(Maxval##code, T, least, !seen || x > total || total != total ? x : total) \
  FOLD(Minval##code, T, largest, !seen || x < total || total != total ? x : total)

// flang's library finds a norm as largest * sqrt(1 + others), where `others` is the sum of the squares
// of the other elements' ratios to the largest. This rounds as it does.
typedef struct { double largest, others; } Norm;

static inline INLINE Norm with_element(Norm norm, double size) {
#pragma clang fp contract(off)
  if (norm.largest == 0) return (Norm){size, norm.others};
  bool is_larger = size > norm.largest;
  double ratio = (is_larger ? norm.largest : size) / (is_larger ? size : norm.largest), square = ratio * ratio;
  return is_larger ? (Norm){size, norm.others * square + square} : (Norm){norm.largest, norm.others + square};
}

// The value is the library's, and the derivatives are those of the root of the sum of squares, which
// has no kinks. The squares are scaled by a power of two, where they would otherwise overflow or underflow.
#define NORM(code, T) \
  static inline INLINE T Norm2##code(const Array *a, const Array *mask, Axis axis, Index line) { \
    Norm norm = {}; \
    for (Index j = 0; j < axis.length; j++) norm = with_element(norm, fabs(AT(T, a, along(axis, line, j)))); \
    double scale = norm.largest > 0x1p400 ? 0x1p-600 : norm.largest < 0x1p-400 ? 0x1p600 : 1, total = 0; \
    for (Index j = 0; j < axis.length; j++) { \
      double x = scale * AT(T, a, along(axis, line, j)); \
      total += x * x; \
    } \
    return xad_surrogate(norm.largest * sqrt(1 + norm.others), sqrt(total) / scale); \
  }

ORDERED(INT32, int32_t, INT32_MAX, INT32_MIN)
ORDERED(INT64, int64_t, INT64_MAX, INT64_MIN)
ORDERED(FLOAT, float, __FLT_MAX__, -__FLT_MAX__)
ORDERED(DOUBLE, double, __DBL_MAX__, -__DBL_MAX__)
ARITHMETIC(FLOAT_COMPLEX, _Complex float)
ARITHMETIC(DOUBLE_COMPLEX, _Complex double)
NORM(FLOAT, float)
NORM(DOUBLE, double)

#define CASE(fold, code) \
  case code: ((typeof(fold##code(&a, &chosen, axis, i)) *)r.base)[i] = fold##code(&a, &chosen, axis, i); break;
#define REALS(fold) CASE(fold, FLOAT) CASE(fold, DOUBLE)
#define ORDERED_TYPES(fold) REALS(fold) CASE(fold, INT32) CASE(fold, INT64)
#define NUMBERS(fold) ORDERED_TYPES(fold) CASE(fold, FLOAT_COMPLEX) CASE(fold, DOUBLE_COMPLEX)

// Defines the form of a reduction that takes DIM, and returns an array.
#define ALONG_DIM(fold, types, mask, ...) \
  void RUNTIME(fold##Dim)(Descriptor *result, const Descriptor *source, int dim, __VA_ARGS__) { \
    Array a = view(source), chosen = optional(mask); \
    REQUIRE(1 <= dim && dim <= a.rank, "DIM is out of range"); \
    Array r = create(result, without(a, dim)); \
    Axis axis = axis_of(&a, dim); \
    for (Index i = 0, n = count(&r); i < n; i++) switch (a.code) { \
      types(fold) \
      default: UNSUPPORTED(#fold " of this kind along a DIM that is not a constant"); \
    } \
  }
ALONG_DIM(Sum, NUMBERS, mask, POSITION, const Descriptor *mask)
ALONG_DIM(Product, NUMBERS, mask, POSITION, const Descriptor *mask)
ALONG_DIM(Maxval, ORDERED_TYPES, mask, POSITION, const Descriptor *mask)
ALONG_DIM(Minval, ORDERED_TYPES, mask, POSITION, const Descriptor *mask)
ALONG_DIM(Norm2, REALS, nullptr, POSITION)

// Defines the form that reduces a whole array to a scalar.
#define WHOLE(T, name, fold, code, mask, ...) \
  T RUNTIME(name)(const Descriptor *source, POSITION, int dim __VA_OPT__(, ) __VA_ARGS__) { \
    Array a = view_as(source, source->rank, code), chosen = optional(mask); \
    return fold##code(&a, &chosen, (Axis){1, count(&a)}, 0); \
  }
#define MASKED(T, kind, code, fold) WHOLE(T, fold##Real##kind, fold, code, mask, const Descriptor *mask)

#define REAL_KIND(T, kind, code) \
  MASKED(T, kind, code, Sum) MASKED(T, kind, code, Product) \
  MASKED(T, kind, code, Maxval) MASKED(T, kind, code, Minval) \
  WHOLE(T, Norm2_##kind, Norm2, code, nullptr) \
  T RUNTIME(DotProductReal##kind)(const Descriptor *left, const Descriptor *right, POSITION) { \
    Array x = view_as(left, 1, code), y = view_as(right, 1, code); \
    T total = 0; \
    for (Index i = 0; i < count(&x); i++) total += AT(T, &x, i) * AT(T, &y, i); \
    return total; \
  } \
  void RUNTIME(MatmulReal##kind##Real##kind)(Descriptor *result, const Descriptor *left, \
                                             const Descriptor *right, POSITION) { \
    Array x = view_as(left, left->rank, code), y = view_as(right, right->rank, code); \
    Index m = x.rank == 2 ? x.dimensions[0].extent : 1, inner = y.dimensions[0].extent; \
    Index n = y.dimensions[1].extent; \
    T *r = (T *)create(result, shaped(x, x.rank + y.rank - 2, x.rank == 2 ? m : n, n)).base; \
    for (Index j = 0; j < n; j++) \
      for (Index i = 0; i < m; i++) { \
        T total = 0; \
        for (Index k = 0; k < inner; k++) total += AT(T, &x, i + m * k) * AT(T, &y, k + inner * j); \
        r[i + m * j] = total; \
      } \
  }
REAL_KIND(float, 4, FLOAT)
REAL_KIND(double, 8, DOUBLE)
