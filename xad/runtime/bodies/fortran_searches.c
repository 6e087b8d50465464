// flang's `findloc`. With a body, a search for a knot shows its test for equality, which then has a
// trial like any other.

#include "fortran.h"

typedef DESCRIPTOR(char, Dimension dimension;) Vector;

// The library's own function, for other types. In LLVM's IR the first byte makes this a name of its
// own, which gets no body, and only says to leave the rest as it is.
void library_findloc(void *result, const void *source, const Descriptor *value, int kind, POSITION,
                     const void *mask, bool is_back) __asm__("\1_FortranAFindloc");

// The first element of each line along `dim`, as an array of one rank less.
static inline INLINE Array starts_of(Array a, int dim) {
  a.rank -= a.rank > 0;
  EACH_DIMENSION(k) {
    Dimension next = k + 1 < MAX_RANK ? a.dimensions[k + 1] : (Dimension){1, 1, 0};
    if (k + 1 >= dim) a.dimensions[k] = next;
  }
  return a;
}

// One line of an array along `dim`. A scalar stays one.
static inline INLINE Vector line_of(const Descriptor *d, int dim, Index i) {
  Array a = view(d), starts = starts_of(a, dim);
  Vector v = {element(&starts, i), d->size, d->version, d->rank > 0, d->code, .dimension = {1, 1, 0}};
  EACH_DIMENSION(k) if (k + 1 == dim && d->rank) v.dimension = a.dimensions[k];
  return v;
}

static inline INLINE bool is_real(int code) { return code == FLOAT || code == DOUBLE; }

static inline INLINE double real_at(const char *place, int code) {
  return code == FLOAT ? *(const float *)place : *(const double *)place;
}

static inline INLINE Index find_real(Vector v, const Descriptor *value, const Vector *mask, bool is_back) {
  double wanted = real_at(value->base, value->code);
  for (Index j = 0, n = v.dimension.extent; j < n; j++) {
    Index at = is_back ? n - 1 - j : j;
    if (mask && !mask->base[at * mask->dimension.stride]) continue;
    if (real_at(v.base + at * v.dimension.stride, v.code) == wanted) return at + 1;
  }
  return 0;
}

static inline INLINE Index find_other(Vector v, const Descriptor *value, const Vector *mask,
                                      bool is_back, POSITION) {
  Vector found = {.size = sizeof(Index), .version = v.version, .rank = 1, .code = INT64, .attribute = ALLOCATABLE};
  library_findloc(&found, &v, value, sizeof(Index), file, line, mask, is_back);
  Index place = *(Index *)found.base;
  free(found.base);
  return place;
}

static inline INLINE void set_integer(char *array, int kind, Index i, Index value) {
  if (kind == 1) ((int8_t *)array)[i] = value;
  else if (kind == 2) ((int16_t *)array)[i] = value;
  else if (kind == 4) ((int32_t *)array)[i] = value;
  else if (kind == 8) ((int64_t *)array)[i] = value;
  else ((__int128 *)array)[i] = value;
}

void RUNTIME(Findloc)(Descriptor *result, const Descriptor *source, const Descriptor *value,
                      int kind, POSITION, const Descriptor *mask, bool is_back) {
  if (!is_real(source->code) || !is_real(value->code))
    return library_findloc(result, source, value, kind, file, line, mask, is_back);
  Array a = view(source), chosen = mask ? view(mask) : (Array){};
  double wanted = real_at(value->base, value->code);
  Index found = -1;
  for (Index j = 0, n = count(&a); j < n && found < 0; j++) {
    Index at = is_back ? n - 1 - j : j;
    if (mask && !*element(&chosen, mask->rank ? at : 0)) continue;
    if (real_at(element(&a, at), a.code) == wanted) found = at;
  }
  Array r = {.size = kind, .rank = 1, .code = INT8 + __builtin_ctz(kind)};
  EACH_DIMENSION(k) r.dimensions[k] = (Dimension){1, k ? 1 : a.rank};
  allocate(&r);
  describe(result, &r);
  EACH_DIMENSION(k) if (k < a.rank) {
    Index extent = k + 1 < a.rank && found >= 0 ? a.dimensions[k].extent : 0;
    set_integer(r.base, kind, k, 1 + (extent ? found % extent : found));
    if (extent) found /= extent;
  }
}

void RUNTIME(FindlocDim)(Descriptor *result, const Descriptor *source, const Descriptor *value,
                         int kind, int dim, POSITION, const Descriptor *mask, bool is_back) {
  REQUIRE(1 <= dim && dim <= source->rank, "FINDLOC: DIM is out of range");
  Array r = starts_of(view(source), dim);
  r.size = kind, r.type = nullptr, r.code = INT8 + __builtin_ctz(kind);
  EACH_DIMENSION(k) r.dimensions[k].lower = 1;
  allocate(&r);
  describe(result, &r);
  for (Index i = 0, n = count(&r); i < n; i++) {
    Vector v = line_of(source, dim, i), chosen = mask ? line_of(mask, dim, i) : (Vector){};
    Index place = is_real(source->code) && is_real(value->code)
                      ? find_real(v, value, mask ? &chosen : nullptr, is_back)
                      : find_other(v, value, mask ? &chosen : nullptr, is_back, file, line);
    set_integer(r.base, kind, i, place);
  }
}
