// Reading and writing Fortran's descriptors, and reaching the elements that they describe.

#include "fortran.h"

// Reads a descriptor. The caller gives the rank and the type code, since another descriptor may
// show them to be constants.
INLINE Array view_as(const Descriptor *d, int rank, int code) {
  if (rank > MAX_RANK) UNSUPPORTED("arrays of more than 7 dimensions");
  Array a = {d->base, d->size, rank, code};
  bool has_type = code == DERIVED && d->extra & 1;
  UNROLLED(k, MAX_RANK + 1) if (has_type && k == rank) a.type = type_in(&d->dimensions[k]);
  EACH_DIMENSION(k) {
    a.dimensions[k].lower = k < rank ? d->dimensions[k].lower : 1;
    a.dimensions[k].extent = k < rank ? d->dimensions[k].extent : 1;
    a.dimensions[k].stride = k < rank ? d->dimensions[k].stride : 0;
  }
  // The descriptor says the same, but LLVM could not know that.
  if (code == FLOAT || code == INT32) a.size = 4;
  if (code == DOUBLE || code == INT64) a.size = 8;
  return a;
}

// Writes an array's description into a descriptor.
INLINE void describe(Descriptor *d, const Array *a) {
  d->base = a->base, d->size = a->size, d->rank = a->rank, d->code = a->code;
  bool has_type = a->code == DERIVED && d->extra & 1;
  UNROLLED(k, MAX_RANK + 1) if (has_type && k == a->rank) set_type_in(&d->dimensions[k], a->type);
  EACH_DIMENSION(k) if (k < a->rank) {
    d->dimensions[k].lower = a->dimensions[k].lower;
    d->dimensions[k].extent = a->dimensions[k].extent;
    d->dimensions[k].stride = a->dimensions[k].stride;
  }
}

INLINE Index count(const Array *a) {
  Index total = 1;
  EACH_DIMENSION(k) total *= a->dimensions[k].extent;
  return total;
}

// Makes the strides those of contiguous memory, and gives its size in bytes.
INLINE Index compact(Array *a) {
  Index bytes = a->size;
  EACH_DIMENSION(k) {
    a->dimensions[k].stride = k < a->rank ? bytes : 0;
    bytes *= a->dimensions[k].extent;
  }
  return bytes;
}

// The element numbered `i` in array element order. A scalar has the same one for every `i`.
INLINE char *element(const Array *a, Index i) {
  Index offset = 0;
  EACH_DIMENSION(k) {
    uint64_t extent = a->dimensions[k].extent, next = k + 1 < a->rank ? i / extent : 0;
    offset += (i - (Index)(next * extent)) * a->dimensions[k].stride;
    i = next;
  }
  return a->base + offset;
}

// An element of an integer or logical array of any kind.
INLINE Index integer_at(const Array *a, Index i) {
  const void *p = element(a, i);
  return a->size == 1 ? *(int8_t *)p : a->size == 2 ? *(int16_t *)p
       : a->size == 4 ? *(int32_t *)p : *(int64_t *)p;
}

// Moves floats as floats, so that their type is plain to see, and pads text with blanks.
INLINE void move_element(const Array *to, char *target, const Array *from, const char *source) {
#define MOVE_AS(code, T) case code: *(T *)target = *(const T *)source; return
  switch (to->code) {
    MOVE_AS(FLOAT, float);
    MOVE_AS(DOUBLE, double);
    MOVE_AS(FLOAT_COMPLEX, _Complex float);
    MOVE_AS(DOUBLE_COMPLEX, _Complex double);
  case CHAR: case CHAR16: case CHAR32:
    for (Index i = 0, width = to->code == CHAR ? 1 : to->code == CHAR16 ? 2 : 4; i < to->size; i++)
      target[i] = i < from->size ? source[i] : i % width ? 0 : ' ';
    return;
  default:
    memcpy(target, source, to->size);
  }
}
