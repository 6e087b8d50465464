// What LLVM's C++ library keeps out of its headers, and that can reach active values.

#include "sort.h"

#define SORT(Real, name)                                                   \
  static int compare_##name(const void *left, const void *right) {         \
    return *(const Real *)right < *(const Real *)left;                     \
  }                                                                        \
  void name(Real *first, Real *end, void *) {                              \
    sort((char *)first, end - first, sizeof(Real), compare_##name, NULL, NULL); \
  }

SORT(float, _ZNSt3__16__sortIRNS_6__lessIffEEPfEEvT0_S5_T_)
SORT(double, _ZNSt3__16__sortIRNS_6__lessIddEEPdEEvT0_S5_T_)
SORT(long double, _ZNSt3__16__sortIRNS_6__lessIeeEEPeEEvT0_S5_T_)

// The control block of a shared_ptr. Each count is one less than the number of owners.
typedef struct Owners {
  void (*const *methods)(struct Owners *);
  long shared, weak;
} Owners;

enum { ON_ZERO_SHARED_WEAK = 4 };

void _ZNSt3__119__shared_weak_count14__release_weakEv(Owners *owners) {
  if (__atomic_fetch_sub(&owners->weak, 1, __ATOMIC_ACQ_REL) == 0)
    owners->methods[ON_ZERO_SHARED_WEAK](owners);
}

Owners *_ZNSt3__119__shared_weak_count4lockEv(Owners *owners) {
  long count = __atomic_load_n(&owners->shared, __ATOMIC_SEQ_CST);
  while (count != -1)
    if (__atomic_compare_exchange_n(&owners->shared, &count, count + 1, true, __ATOMIC_SEQ_CST,
                                    __ATOMIC_SEQ_CST))
      return owners;
  return NULL;
}

// std::align
void *_ZNSt3__15alignEmmRPvRm(size_t alignment, size_t size, char **pointer, size_t *space) {
  size_t padding = -(size_t)*pointer & (alignment - 1);
  if (size > *space || padding > *space - size) return NULL;
  *space -= padding;
  return *pointer += padding;
}
