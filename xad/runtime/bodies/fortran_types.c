// The life of an object of a derived type, in three steps: initialise, own (which makes a shallow
// copy deep) and destroy.
//
// Each step has a function for the object as a whole and one for a component. They are called with
// constant types and components, so LLVM reads flang's tables and leaves straight-line code.

#include "fortran.h"

#define OBJECT(step) \
  INLINE void xad_fortran_##step##_object(char *object, Mode mode, const Type *type)
#define COMPONENT(step) \
  INLINE void xad_fortran_##step##_component(char *object, Mode mode, const Component *c)

// Returns the type code that a descriptor of this component would have.
static inline INLINE int code_of(const Component *c) {
  int log = __builtin_ctz(c->kind | 32), real = c->kind == 10 ? 2 : c->kind == 16 ? 4 : log - 2;
  switch (c->category) {
  case INTEGER: return INT8 + log;
  case UNSIGNED: return 45 + log;
  case REAL: return c->kind < 4 ? 23 + c->kind : FLOAT + real;
  case COMPLEX: return c->kind < 4 ? 30 + c->kind : FLOAT_COMPLEX + real;
  case CHARACTER: return log ? CHAR16 + log - 1 : CHAR;
  case LOGICAL: return log ? 12 + log : 39;
  default: return DERIVED;
  }
}

static inline INLINE Index element_size(const Component *c) {
  Index size = c->kind == 10 ? 16 : c->kind == 3 ? 2 : c->kind;
  if (c->category == STRUCTURE) return c->type.base ? c->type.base->size : 0;
  return size * (c->category == CHARACTER ? c->length.value : c->category == COMPLEX ? 2 : 1);
}

// A component as it is declared. Only one that is neither allocatable nor a pointer has elements.
static inline INLINE Array declared(char *object, const Component *c) {
  Array a = {nullptr, element_size(c), c->rank, code_of(c), c->type.base};
  if (c->genre == DATA) a.base = object + c->offset;
  EACH_DIMENSION(k) {
    const Value *bounds = c->bounds.base;
    Index extent = k >= c->rank ? 1 : a.base && bounds ? bounds[2 * k + 1].value - bounds[2 * k].value + 1 : 0;
    a.dimensions[k].lower = 1, a.dimensions[k].extent = extent > 0 ? extent : 0;
  }
  compact(&a);
  return a;
}

// What an allocatable component holds now.
static inline INLINE Array held(const Descriptor *d, const Component *c) {
  bool is_unlimited = c->category == STRUCTURE && !c->type.base;
  Array a = view_as(d, c->rank, is_unlimited ? d->code : code_of(c));
  compact(&a);
  return a;
}

OBJECT(initialise) {
  for (Index i = 0; type->procedures.base && i < type->procedures.dimensions[0].extent; i++)
    *(void **)(object + type->procedures.base[i].offset) = type->procedures.base[i].initial;
}

COMPONENT(initialise) {
  Array a = declared(object, c);
  Descriptor *d = (Descriptor *)(object + c->offset);
  if (c->genre > ALLOCATABLE_COMPONENT) UNSUPPORTED("a type with length parameters");
  if (c->genre == DATA && c->initial) {
    memcpy(a.base, c->initial, compact(&a));
  } else if (c->genre == DATA) {
    initialise_all(&a);
  } else {
    if (c->initial) a = view_as((const Descriptor *)c->initial, a.rank, a.code);
    d->version = 20240719, d->extra = c->category == STRUCTURE;
    d->attribute = c->genre == POINTER_COMPONENT ? POINTER : ALLOCATABLE;
    describe(d, &a);
  }
}

OBJECT(own) {
  if (mode == ASSIGNING_COMPONENT && type->special_roles & (1 << SCALAR_ASSIGNMENT | 1 << ELEMENTAL_ASSIGNMENT))
    UNSUPPORTED("intrinsic assignment of a component with a defined assignment");
}

COMPONENT(own) {
  Descriptor *d = (Descriptor *)(object + c->offset);
  if (c->genre == DATA) {
    Array a = declared(object, c);
    own_all(&a, mode ? ASSIGNING_COMPONENT : QUIETLY);
  } else if (c->genre == ALLOCATABLE_COMPONENT && d->base) {
    Array shared = held(d, c), copy = shared;
    allocate(&copy);
    move_all(&copy, &shared);
    own_all(&copy, mode ? ASSIGNING_COMPONENT : QUIETLY);
    d->base = copy.base;
  }
}

// The table of special bindings is sorted by role, and has an entry for each bit of the set.
static inline INLINE void finalise(char *object, const Type *type, int role) {
  type->specials.base[__builtin_popcount(type->special_roles & ((1 << role) - 1))].procedure(object);
}

OBJECT(destroy) {
  uint32_t roles = type->special_roles;
  if (mode == FINALISING_SCALAR && roles >> SCALAR_FINAL & 1)
    finalise(object, type, SCALAR_FINAL);
  else if (mode && roles >> (ELEMENTAL_FINAL + 1) & ~2)
    UNSUPPORTED("a final procedure for whole arrays");
  else if (mode && roles >> ELEMENTAL_FINAL & 1)
    finalise(object, type, ELEMENTAL_FINAL);
}

COMPONENT(destroy) {
  Descriptor *d = (Descriptor *)(object + c->offset);
  if (c->genre == DATA) {
    Array a = declared(object, c);
    destroy_all(&a, mode);
  } else if (c->genre == ALLOCATABLE_COMPONENT && d->base) {
    Array a = held(d, c);
    destroy_all(&a, mode);
    free(a.base);
    d->base = nullptr;
  }
}

// For a type whose tables are in a library.
INLINE void xad_fortran_unknown_type(void) { UNSUPPORTED("a derived type from outside the build"); }
