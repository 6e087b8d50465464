// Finds what a datatype is made of. Both ends of a message find the same, so they agree on whether
// a derivative goes with it without having to tell each other.

#pragma once

#include "common.h"

// OPAQUE is for bytes, and for mixtures: they may hold floats, but no derivative goes with them.
// BYTES is for those bytes whose layout the compiler has given (bytes.h).
typedef enum { INTEGERS, OPAQUE, FLOATS, DOUBLES, BYTES } Content;

typedef struct {
  Content content;
  bool is_dense;     // Its floats follow each other in memory, in order.
  bool is_scattered; // It may lead outside the object that the buffer points into.
  size_t floats;
  MPI_Aint extent;
} Shape;

static bool is_among(MPI_Datatype type, const MPI_Datatype *types, size_t count) {
  while (count--)
    if (types[count] == type) return true;
  return false;
}

#define IS_AMONG(type, ...) \
  is_among(type, (MPI_Datatype[]){__VA_ARGS__}, sizeof((MPI_Datatype[]){__VA_ARGS__}) / sizeof type)

// Fortran's types have the sizes that the library was built with.
static Content floats_of(MPI_Datatype type, int count) {
  int size;
  MPI_Type_size(type, &size);
  return size == count * sizeof(double) ? DOUBLES : size == count * sizeof(float) ? FLOATS : OPAQUE;
}

static Content content_of_named(MPI_Datatype type, int combiner) {
  if (combiner == MPI_COMBINER_F90_REAL ||
      IS_AMONG(type, MPI_DOUBLE, MPI_FLOAT, MPI_DOUBLE_PRECISION, MPI_REAL, MPI_REAL4, MPI_REAL8))
    return floats_of(type, 1);
  if (combiner == MPI_COMBINER_F90_COMPLEX ||
      IS_AMONG(type, MPI_C_DOUBLE_COMPLEX, MPI_C_FLOAT_COMPLEX, MPI_CXX_DOUBLE_COMPLEX,
               MPI_CXX_FLOAT_COMPLEX, MPI_DOUBLE_COMPLEX, MPI_COMPLEX, MPI_COMPLEX8, MPI_COMPLEX16,
               MPI_2DOUBLE_PRECISION, MPI_2REAL))
    return floats_of(type, 2);
  bool is_integer = IS_AMONG(
      type, MPI_SHORT, MPI_INT, MPI_LONG, MPI_LONG_LONG, MPI_UNSIGNED_SHORT, MPI_UNSIGNED,
      MPI_UNSIGNED_LONG, MPI_UNSIGNED_LONG_LONG, MPI_INT16_T, MPI_INT32_T, MPI_INT64_T,
      MPI_UINT16_T, MPI_UINT32_T, MPI_UINT64_T, MPI_C_BOOL, MPI_CXX_BOOL, MPI_AINT, MPI_OFFSET,
      MPI_COUNT, MPI_2INT, MPI_INTEGER, MPI_INTEGER2, MPI_INTEGER4, MPI_INTEGER8, MPI_LOGICAL);
  return is_integer || combiner == MPI_COMBINER_F90_INTEGER ? INTEGERS : OPAQUE;
}

// Adds what a type is made of to `shape`. Returns whether it is derived, and so must be freed.
static bool explore(MPI_Datatype type, Shape *shape) {
  int integers, addresses, types, combiner;
  MPI_Type_get_envelope(type, &integers, &addresses, &types, &combiner);
  if (combiner == MPI_COMBINER_NAMED || !types) {
    shape->content = content_of_named(type, combiner);
    return false;
  }
  shape->is_dense &= combiner == MPI_COMBINER_CONTIGUOUS || combiner == MPI_COMBINER_DUP;
  shape->is_scattered |= combiner == MPI_COMBINER_STRUCT || combiner == MPI_COMBINER_HINDEXED ||
                         combiner == MPI_COMBINER_HINDEXED_BLOCK;
  int *numbers = zeroed(integers * sizeof *numbers);
  MPI_Aint *distances = zeroed(addresses * sizeof *distances);
  MPI_Datatype *parts = zeroed(types * sizeof *parts);
  MPI_Type_get_contents(type, integers, addresses, types, numbers, distances, parts);
  for (int n = 0; n < types; n++) {
    Content before = shape->content;
    if (explore(parts[n], shape)) MPI_Type_free(&parts[n]);
    if (n && shape->content != before) shape->content = OPAQUE;
  }
  free(numbers), free(distances), free(parts);
  return true;
}

// Data that is not floats is measured in bytes.
static size_t float_size(Content content) { return content == DOUBLES ? 8 : content == FLOATS ? 4 : 1; }

[[clang::noinline]] static Shape shape_of(MPI_Datatype type) {
  Shape shape = {.content = INTEGERS, .is_dense = true};
  if (type == MPI_DATATYPE_NULL) return shape;
  MPI_Aint start, reach;
  MPI_Count size;
  explore(type, &shape);
  MPI_Type_size_x(type, &size);
  MPI_Type_get_extent(type, &start, &shape.extent);
  MPI_Type_get_true_extent(type, &start, &reach);
  shape.is_scattered |= start < 0 || shape.extent < 0;
  shape.is_dense &= size == shape.extent; // A pair such as MPI_DOUBLE_INT has padding.
  shape.floats = size / float_size(shape.content);
  return shape;
}
