// What is done to every element of a Fortran array.

#include "fortran.h"

INLINE const Type *type_in(const Dimension *addendum) { return *(const Type **)addendum; }

INLINE void set_type_in(Dimension *addendum, const Type *type) { *(const Type **)addendum = type; }

// Gives `a` new, contiguous memory.
INLINE void allocate(Array *a) {
  Index bytes = compact(a);
  a->base = malloc(bytes > 0 ? bytes : 1);
  if (!a->base) _FortranAReportFatalUserError("out of memory", nullptr, 0);
}

// A shallow copy from an array of the same shape, or from a scalar. It goes column by column, so
// that the inner loop has constant strides.
INLINE void move_all(const Array *to, const Array *from) {
  Array target = *to, source = *from;
  target.dimensions[0].extent = source.dimensions[0].extent = 1;
  Index columns = count(&target), rows = to->dimensions[0].extent;
  for (Index j = 0; j < columns; j++) {
    char *t = element(&target, j), *s = element(&source, j);
    for (Index i = 0; i < rows; i++)
      move_element(to, t + i * to->dimensions[0].stride, from, s + i * from->dimensions[0].stride);
  }
}

INLINE void initialise_all(const Array *a) {
  if (a->type && !a->type->needs_no_initialisation)
    for (Index i = 0, n = count(a); i < n; i++) initialise(element(a, i), QUIETLY, a->type);
}

// Turns a shallow copy into a deep one.
INLINE void own_all(const Array *a, Mode mode) {
  if (is_deep(a) || (mode && a->type && !a->type->has_no_defined_assignment))
    for (Index i = 0, n = count(a); i < n; i++) own(element(a, i), mode, a->type);
}

INLINE void destroy_all(const Array *a, bool finalises) {
  Mode mode = !finalises ? QUIETLY : a->rank ? FINALISING_ELEMENT : FINALISING_SCALAR;
  if (is_deep(a))
    for (Index i = 0, n = count(a); i < n; i++) destroy(element(a, i), mode, a->type);
}
