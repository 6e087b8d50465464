// Bodies for flang's runtime functions that allocate, assign and associate. A derivative needs
// them in sight, to do the same to the shadows.

#include "fortran.h"

#define STATUS bool has_status, const Descriptor *message, POSITION
enum { NOT_ALLOCATED = 11, ALREADY_ALLOCATED = 12 };

// flang's allocator for pointers. It marks a block, and DEALLOCATE checks the mark.
void *AllocateValidatedPointerPayload(size_t bytes, int allocator) __attribute__((malloc));

// Reports a failure through STAT= and ERRMSG= if the statement has them, and otherwise stops.
static inline INLINE int fail(int status, const char *text, STATUS) {
  REQUIRE(has_status, text);
  for (Index i = 0; message && i < message->size; i++) message->base[i] = *text ? *text++ : ' ';
  return status;
}

static inline INLINE void take_type(Array *a, const Array *model) {
  a->size = model->size, a->code = model->code, a->type = model->type;
}

static inline INLINE void set_type(Descriptor *d, const Type *type) {
  Array a = view(d);
  take_type(&a, &(Array){.size = type ? type->size : 0, .code = DERIVED, .type = type});
  describe(d, &a);
}

static inline INLINE void release(const Array *a, bool finalises) {
  destroy_all(a, finalises);
  free(a->base);
}

// Assignment

typedef enum { PLAIN, FIXED_LENGTH, POLYMORPHIC, TEMPORARY } Assignment;

// Returns whether the spans of two arrays have any byte in common.
static inline INLINE bool overlap(const Array *a, const Array *b) {
  Index low = 0, high = 0;
  EACH_DIMENSION(k) {
    Index ahead = (a->dimensions[k].extent - 1) * a->dimensions[k].stride;
    Index behind = (1 - b->dimensions[k].extent) * b->dimensions[k].stride;
    low += (ahead < 0 ? ahead : 0) + (behind < 0 ? behind : 0);
    high += (ahead > 0 ? ahead : 0) + (behind > 0 ? behind : 0);
  }
  Index gap = (intptr_t)b->base - (intptr_t)a->base;
  return gap > low - b->size && gap < high + a->size;
}

// Does intrinsic assignment, which reallocates an allocatable whose shape or type differs.
static inline INLINE void assign(Descriptor *to, const Descriptor *from, Assignment how) {
  bool is_allocatable = to->attribute == ALLOCATABLE;
  bool takes_type = is_allocatable && (how >= POLYMORPHIC || (how == PLAIN && is_text(from->code)));
  Array source = view(from);
  Array old = view_as(to, source.rank ? source.rank : to->rank, how == POLYMORPHIC ? to->code : source.code);
  Array new = old;
  if (takes_type) take_type(&new, &source);
  bool is_replaced = !old.base || new.size != old.size || new.type != old.type || new.code != old.code;
  if (source.rank) EACH_DIMENSION(k) {
    is_replaced |= source.dimensions[k].extent != old.dimensions[k].extent;
    new.dimensions[k] = source.dimensions[k];
  }
  is_replaced &= is_allocatable;

  if (is_allocatable && from->attribute == ALLOCATABLE && !source.base) {
    if (old.base) release(&old, how != TEMPORARY);
    to->base = nullptr;
  } else if (is_replaced || new.type || overlap(&old, &source)) {
    // The source may be part of the old value, so it is copied whole before that is touched.
    allocate(&new);
    move_all(&new, &source);
    own_all(&new, how == TEMPORARY ? QUIETLY : ASSIGNING);
    if (old.base && how != TEMPORARY) destroy_all(&old, true);
    if (is_replaced) describe(to, &new);
    else move_all(&old, &new);
    if (is_replaced) free(old.base);
    else free(new.base);
  } else {
    move_all(&old, &source);
  }
}

#define ASSIGNMENT(name, how) \
  void RUNTIME(name)(Descriptor *to, const Descriptor *from, POSITION) { assign(to, from, how); }
ASSIGNMENT(Assign, PLAIN)
ASSIGNMENT(AssignExplicitLengthCharacter, FIXED_LENGTH)
ASSIGNMENT(AssignPolymorphic, POLYMORPHIC)
ASSIGNMENT(AssignTemporary, TEMPORARY)

void RUNTIME(ShallowCopyDirect)(const Descriptor *to, const Descriptor *from, POSITION) {
  Array source = view(from), target = view_as(to, source.rank, source.code);
  move_all(&target, &source);
}

// How flang passes on an array of assumed rank, or the selector of a `select rank`.
enum Bounds { SAME_BOUNDS, FROM_ONE, FROM_ZERO };
void RUNTIME(CopyAndUpdateDescriptor)(Descriptor *to, const Descriptor *from, const Type *type,
                                      uint8_t attribute, enum Bounds bounds) {
  Array a = view(from);
  if (type) a.type = type, a.size = type->size;
  if (bounds != SAME_BOUNDS) EACH_DIMENSION(k) a.dimensions[k].lower = bounds == FROM_ONE;
  to->version = from->version, to->extra = from->extra;
  to->attribute = attribute;
  describe(to, &a);
}

void RUNTIME(CopyInAssign)(Descriptor *temporary, const Descriptor *variable, POSITION) {
  Array source = view(variable), copy = source;
  allocate(&copy);
  move_all(&copy, &source);
  temporary->version = variable->version, temporary->extra = variable->extra;
  temporary->attribute = ALLOCATABLE;
  describe(temporary, &copy);
}

void RUNTIME(CopyOutAssign)(const Descriptor *variable, Descriptor *temporary, POSITION) {
  if (variable) {
    Array target = view(variable), copy = view_as(temporary, target.rank, target.code);
    move_all(&target, &copy);
  }
  free(temporary->base);
  temporary->base = nullptr;
}

bool RUNTIME(IsContiguous)(const Descriptor *d) {
  Array a = view(d), dense = a;
  bool is_empty = !compact(&dense), is_dense = true;
  EACH_DIMENSION(k)
    is_dense &= a.dimensions[k].extent == 1 || a.dimensions[k].stride == dense.dimensions[k].stride;
  return is_dense || is_empty;
}

// Array constructors

typedef struct { Descriptor *result; Index used, capacity; bool takes_length; } Constructor;

void RUNTIME(InitArrayConstructorVector)(Constructor *c, Descriptor *result, bool takes_length, POSITION) {
  *c = (Constructor){result, 0, result->base ? result->dimensions[0].extent : 0, takes_length};
}

// Appends values to the result of an array constructor, doubling its room when that is full.
static inline INLINE void push(Constructor *c, const Array *values) {
  Array all = view_as(c->result, 1, values->code), part = *values;
  Index needed = c->used + count(values);
  if (!all.base && c->takes_length) take_type(&all, values);
  if (!all.base || needed > c->capacity) {
    Array old = all, kept;
    all.dimensions[0].extent = c->capacity = 2 * needed;
    allocate(&all);
    kept = all;
    kept.dimensions[0].extent = old.dimensions[0].extent = c->used;
    compact(&old);
    move_all(&kept, &old);
    free(old.base);
  }
  Index extent = c->result->dimensions[0].extent;
  all.dimensions[0] = (Dimension){1, needed > extent ? needed : extent, all.size};
  describe(c->result, &all);
  take_type(&part, &all);
  compact(&part);
  part.base = element(&all, c->used);
  move_all(&part, values);
  own_all(&part, QUIETLY);
  c->used = needed;
}

void RUNTIME(PushArrayConstructorValue)(Constructor *c, const Descriptor *from) {
  Array values = view(from);
  push(c, &values);
}

void RUNTIME(PushArrayConstructorSimpleScalar)(Constructor *c, char *from) {
  Array value = view_as(c->result, 1, c->result->code);
  value.base = from, value.rank = 0, value.dimensions[0] = (Dimension){1, 1, 0};
  push(c, &value);
}

// ALLOCATE and DEALLOCATE

static inline INLINE int allocate_object(Descriptor *d, const Descriptor *source, bool is_pointer, STATUS) {
  if (d->base && !is_pointer)
    return fail(ALREADY_ALLOCATED, "Base address is not null", has_status, message, file, line);
  Array a = view(d);
  if (is_pointer) a.base = AllocateValidatedPointerPayload(compact(&a), 0);
  else allocate(&a);
  describe(d, &a);
  if (source) {
    Array values = view_as(source, source->rank, a.code);
    move_all(&a, &values);
    own_all(&a, QUIETLY);
  } else {
    initialise_all(&a);
  }
  return 0;
}

static inline INLINE int deallocate_object(Descriptor *d, STATUS) {
  if (!d->base) return fail(NOT_ALLOCATED, "Base address is null", has_status, message, file, line);
  Array a = view(d);
  release(&a, true);
  d->base = nullptr;
  return 0;
}

#define ALLOCATION(Kind, is_pointer) \
  void RUNTIME(Kind##SetBounds)(Descriptor *d, int k, Index lower, Index upper) { \
    d->dimensions[k].lower = upper < lower ? 1 : lower; \
    d->dimensions[k].extent = upper < lower ? 0 : upper - lower + 1; \
  } \
  void RUNTIME(Kind##ApplyMold)(Descriptor *d, const Descriptor *mold, int rank) { \
    if (d->base && !is_pointer) return; \
    Array a = view(mold); \
    a.base = nullptr, a.rank = rank; \
    if (is_text(a.code) && d->size) a.size = d->size; \
    describe(d, &a); \
  } \
  int RUNTIME(Kind##AllocateSource)(Descriptor *d, const Descriptor *source, STATUS) { \
    __builtin_assume(source != nullptr); \
    return allocate_object(d, source, is_pointer, has_status, message, file, line); \
  } \
  int RUNTIME(Kind##Deallocate)(Descriptor *d, STATUS) { \
    return deallocate_object(d, has_status, message, file, line); \
  } \
  int RUNTIME(Kind##DeallocatePolymorphic)(Descriptor *d, const Type *declared, STATUS) { \
    int status = deallocate_object(d, has_status, message, file, line); \
    if (!status) set_type(d, declared); \
    return status; \
  }
ALLOCATION(Allocatable, false)
ALLOCATION(Pointer, true)

int RUNTIME(AllocatableAllocate)(Descriptor *d, void *stream, STATUS, void *copier) {
  return allocate_object(d, nullptr, false, has_status, message, file, line);
}

int RUNTIME(PointerAllocate)(Descriptor *d, STATUS, void *copier) {
  return allocate_object(d, nullptr, true, has_status, message, file, line);
}

void RUNTIME(AllocatableInitDerivedForAllocate)(Descriptor *d, const Type *type, int rank, int corank) {
  if (!d->base) set_type(d, type);
}

void RUNTIME(PointerNullifyDerived)(Descriptor *d, const Type *type, int rank, int corank) {
  d->base = nullptr, d->version = 20240719, d->rank = rank, d->attribute = POINTER, d->extra = 1;
  set_type(d, type);
}

int RUNTIME(MoveAlloc)(Descriptor *to, Descriptor *from, const Type *declared, STATUS) {
  Array moved = view(from), old = view_as(to, moved.rank, declared ? to->code : moved.code);
  if (old.base && old.base != moved.base) release(&old, true);
  describe(to, &moved);
  from->base = nullptr;
  if (declared) set_type(from, declared);
  return 0;
}

// Pointers to polymorphic objects; flang associates the others by itself.

void RUNTIME(PointerAssociate)(Descriptor *pointer, const Descriptor *target) {
  Array a = view(target);
  describe(pointer, &a);
}

void RUNTIME(PointerAssociateScalar)(Descriptor *pointer, char *target) { pointer->base = target; }

void RUNTIME(PointerAssociateLowerBounds)(Descriptor *pointer, const Descriptor *target, const Descriptor *bounds) {
  Array a = view(target), lower = view(bounds);
  EACH_DIMENSION(k) if (k < a.rank) a.dimensions[k].lower = integer_at(&lower, k);
  describe(pointer, &a);
}

// Variables of derived types

void RUNTIME(Initialize)(const Descriptor *d, POSITION) {
  Array a = view(d);
  initialise_all(&a);
}

void RUNTIME(Destroy)(const Descriptor *d) {
  Array a = view(d);
  destroy_all(&a, true);
}

void RUNTIME(DestroyWithoutFinalization)(const Descriptor *d) {
  Array a = view(d);
  destroy_all(&a, false);
}
