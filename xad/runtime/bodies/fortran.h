// The data of flang 22's runtime library, and what the bodies of its functions have in common.
//
// Everything is inlined into the user's code, where ranks and types are nearly always constants.
// A descriptor is indexed by constants alone, so that LLVM can then dissolve it into scalars.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define INLINE __attribute__((always_inline))
// RUNTIME names a function of flang's library, and SHARED one that these files call in each other.
#define RUNTIME(name) INLINE _FortranA##name
#define SHARED(name) __asm__("xad_fortran_" #name)
#define POSITION const char *file, int line
#define MAX_RANK 7
#define UNROLLED(k, n) _Pragma("clang loop unroll(full)") for (int k = 0; k < n; k++)
#define EACH_DIMENSION(k) UNROLLED(k, MAX_RANK)

typedef int64_t Index;

enum Attribute { POINTER = 1, ALLOCATABLE = 2 };
enum Code {
  INT8 = 7, INT16, INT32, INT64, INT128, FLOAT = 27, DOUBLE, FLOAT_COMPLEX = 34, DOUBLE_COMPLEX,
  CHAR = 40, DERIVED = 42, CHAR16, CHAR32,
};

typedef struct { Index lower, extent, stride; } Dimension;

#define DESCRIPTOR(Base, ...) \
  struct { Base *base; Index size; int version; uint8_t rank, code, attribute, extra; __VA_ARGS__ }

// If the low bit of `extra` is set, the dimensions are followed by a pointer to a Type.
typedef DESCRIPTOR(char, Dimension dimensions[];) Descriptor;

// From here to `struct Type` are flang's tables for a derived type, which it emits as globals.
typedef struct Type Type;
typedef struct { Index genre, value; } Value;
#define TABLE(Entry, rank) DESCRIPTOR(const Entry, Dimension dimensions[rank]; void *addendum[2];)

typedef struct {
  DESCRIPTOR(char) name;
  enum : uint8_t { DATA = 1, POINTER_COMPONENT, ALLOCATABLE_COMPONENT } genre;
  enum : uint8_t { INTEGER, UNSIGNED, REAL, COMPLEX, CHARACTER, LOGICAL, STRUCTURE } category;
  uint8_t kind, rank;
  Index offset;
  Value length;
  DESCRIPTOR(const Type, void *addendum[2];) type;
  TABLE(Value, 1) length_parameters;
  TABLE(Value, 2) bounds;
  const char *initial;
} Component;

typedef struct { DESCRIPTOR(char) name; Index offset; void *initial; } ProcedureComponent;

typedef struct {
  enum : uint8_t { SCALAR_ASSIGNMENT = 1, ELEMENTAL_ASSIGNMENT, ELEMENTAL_FINAL = 7, SCALAR_FINAL = 9 } role;
  void (*procedure)(char *);
} SpecialBinding;

struct Type {
  TABLE(void, 1) bindings;
  DESCRIPTOR(char) name;
  Index size;
  DESCRIPTOR(Type, void *addendum[2];) uninstantiated;
  DESCRIPTOR(void, Dimension dimensions[1];) kind_parameters, length_kinds;
  TABLE(Component, 1) components;
  TABLE(ProcedureComponent, 1) procedures;
  TABLE(SpecialBinding, 1) specials;
  uint32_t special_roles;
  bool has_parent, needs_no_initialisation, needs_no_destruction, needs_no_finalisation;
  bool has_no_defined_assignment;
};

// What a descriptor says. Dimensions beyond the rank have one element.
typedef struct {
  char *base;
  Index size;
  int rank, code;
  const Type *type;
  Dimension dimensions[MAX_RANK];
} Array;

// What a step is part of, which decides the user's procedures that apply to the object.
typedef enum { QUIETLY, FINALISING_ELEMENT, FINALISING_SCALAR, ASSIGNING, ASSIGNING_COMPONENT } Mode;

[[noreturn]] void _FortranAReportFatalUserError(const char *message, POSITION);
#define REQUIRE(condition, message) \
  if (!(condition)) _FortranAReportFatalUserError(message, file, line)
#define UNSUPPORTED(what) \
  _FortranAReportFatalUserError("xad cannot differentiate code that has " what, nullptr, 0)

// fortran_arrays.c
Array view_as(const Descriptor *d, int rank, int code) SHARED(view_as);
void describe(Descriptor *d, const Array *a) SHARED(describe);
Index count(const Array *a) SHARED(count);
Index compact(Array *a) SHARED(compact);
char *element(const Array *a, Index i) SHARED(element);
Index integer_at(const Array *a, Index i) SHARED(integer_at);
void move_element(const Array *to, char *target, const Array *from, const char *source)
    SHARED(move_element);

// fortran_elements.c. Merged, the calls for each rank would index a descriptor by a variable.
__attribute__((nomerge)) const Type *type_in(const Dimension *addendum) SHARED(type_in);
__attribute__((nomerge)) void set_type_in(Dimension *addendum, const Type *) SHARED(set_type_in);
void allocate(Array *a) SHARED(allocate);
void move_all(const Array *to, const Array *from) SHARED(move_all);
void initialise_all(const Array *a) SHARED(initialise_all);
void own_all(const Array *a, Mode) SHARED(own_all);
void destroy_all(const Array *a, bool finalises) SHARED(destroy_all);

// Written for each program by xad/frontend/prepare/derived_types.py, from fortran_types.c.
void initialise(char *object, Mode, const Type *) SHARED(initialise);
void own(char *object, Mode, const Type *) SHARED(own);
void destroy(char *object, Mode, const Type *) SHARED(destroy);

static inline INLINE Array view(const Descriptor *d) { return view_as(d, d->rank, d->code); }

static inline INLINE bool is_text(int code) { return code == CHAR || code == CHAR16 || code == CHAR32; }

// Whether an element is more than its bytes: it has allocatable components or final procedures.
static inline INLINE bool is_deep(const Array *a) { return a->type && !a->type->needs_no_destruction; }
