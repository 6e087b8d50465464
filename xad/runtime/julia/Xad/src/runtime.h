// What the C for a Julia function needs: its memory, its stops, and the request for its gradient.
//
// Nothing here calls Julia, so the garbage collector never sees this memory, and cannot run while
// the code uses Julia's own. All that a call allocates is freed when the call ends.

#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <xad.h>

typedef __int128 int128_t;
typedef unsigned __int128 uint128_t;

// The first statuses, which are RUNTIME_STOPS in Translation.jl.
enum { FINISHED, OUT_OF_MEMORY, ABORTED };

// What comes just before each allocation.
typedef struct Header {
  struct Header *previous;
  uintptr_t type; // Julia keeps an object's type here, and this code keeps zero.
} Header;

static _Thread_local struct {
  Header *newest;
  jmp_buf landing;
} call;

_Noreturn static void stop(int status) { longjmp(call.landing, status); }
XAD_INACTIVE(stop);

// A derivative reports an error by printing it and ending the process. The linker sends that here.
__attribute__((visibility("hidden"))) void __wrap_exit(int status) { stop(ABORTED); }
__attribute__((visibility("hidden"))) void __wrap_abort(void) { stop(ABORTED); }

__attribute__((malloc, returns_nonnull)) static void *allocate(size_t size) {
  Header *header = malloc(sizeof(Header) + size);
  if (!header) stop(OUT_OF_MEMORY);
  *header = (Header){call.newest, 0};
  call.newest = header;
  return header + 1;
}

static void release(void *object) {}
XAD_ALLOCATION_LIKE(allocate, 0, "-1", release);

// Returns whether this call made `object`, as opposed to Julia.
__attribute__((pure)) static int is_own(void *object) { return ((Header *)object)[-1].type == 0; }
XAD_INACTIVE(is_own);

// Returns `x` with no derivative.
__attribute__((const)) static double inactive(double x) { return x; }
XAD_INACTIVE(inactive);

// Julia's Memory. It is accessed through these macros by code that knows it by another name.
#define LENGTH(memory) (*(uint64_t *)(memory))
#define DATA(memory) (((char **)(memory))[1])

// Elements of no size still get distinct addresses, from which their indices can be found.
#define STRIDE(Element) (sizeof(Element) ? sizeof(Element) : 1)
#define ADVANCE(Element, address, count) ((char *)((char(*)[STRIDE(Element)])(address) + (int64_t)(count)))

// Inlining gives each use its own allocation sites, by which xad tells arrays apart.
__attribute__((always_inline)) static void *new_memory(uint64_t length, size_t stride) {
  void *memory = allocate(sizeof(uint64_t) + sizeof(char *));
  LENGTH(memory) = length;
  DATA(memory) = allocate(length * stride);
  return memory;
}

static int same_memory(void *x, void *y) { return x == y || (LENGTH(x) == 0 && LENGTH(y) == 0); }

static double primal(void *f, void *arguments);
double __enzyme_autodiff_value(void *, ...);

// Adds the gradient to `shadows`, and returns the number of the stop that was reached, if any.
int gradient(void *f, void *arguments, void *shadows, double *value) {
  int status = setjmp(call.landing);
  if (status == FINISHED) {
#if WANTS_VALUE
    *value = __enzyme_autodiff_value(primal, enzyme_primal_return, enzyme_const, f, enzyme_dup,
                                     arguments, shadows);
#else
    __enzyme_autodiff(primal, enzyme_const, f, enzyme_dup, arguments, shadows);
#endif
  }
  while (call.newest) {
    Header *header = call.newest;
    call.newest = header->previous;
    free(header);
  }
  return status;
}
