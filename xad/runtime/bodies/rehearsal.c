// Finds whether a function reads any byte that it writes to one of its outputs.
//
// engine/rehearsals.py makes a copy of the function that reports its accesses here and writes
// nothing. The copy is run until xad_rehearsal_next says to stop, which is usually twice.

#include <stdint.h>
#include <stdlib.h>

// It starts as all zeros.
typedef struct {
  enum {
    FIND_SPAN,  // The first and the last byte that is written.
    TEST_SPAN,  // Whether any read lies between them. If none does, that is the answer.
    MARK_BYTES, // The two arrays may be interleaved, like the columns of a matrix,
    TEST_BYTES, // so it takes a bit for each byte to tell.
  } pass;
  uintptr_t start, end;
  uint8_t *is_written;
  bool is_hit;
} Rehearsal;

static_assert(sizeof(Rehearsal) <= 48, "engine/rehearsals.py allocates this much");

[[clang::noinline]] static void mark(uint8_t *bits, uintptr_t first, uintptr_t size) {
  for (uintptr_t n = first; n < first + size; n++) bits[n / 8] |= 1 << n % 8;
}

[[clang::noinline]] static bool has_mark(const uint8_t *bits, uintptr_t first, uintptr_t end) {
  for (uintptr_t n = first; n < end; n++)
    if (bits[n / 8] >> n % 8 & 1) return true;
  return false;
}

void xad_rehearsal_write(Rehearsal *r, const void *address, uintptr_t size) {
  uintptr_t start = (uintptr_t)address, end = start + size;
  if (r->pass == FIND_SPAN && size) {
    if (!r->end || start < r->start) r->start = start;
    if (end > r->end) r->end = end;
  } else if (r->pass == MARK_BYTES) {
    mark(r->is_written, start - r->start, size);
  }
}

void xad_rehearsal_read(Rehearsal *r, const void *address, uintptr_t size) {
  uintptr_t start = (uintptr_t)address, end = start + size;
  if (start < r->start) start = r->start;
  if (end > r->end) end = r->end;
  if (r->pass == TEST_SPAN) r->is_hit |= start < end;
  else if (r->pass == TEST_BYTES && start < end)
    r->is_hit |= has_mark(r->is_written, start - r->start, end - r->start);
}

// After each run. Returns whether another is needed.
int xad_rehearsal_next(Rehearsal *r) {
  if (r->pass == TEST_SPAN) {
    if (!r->is_hit) return false;
    r->is_written = calloc((r->end - r->start) / 8 + 1, 1);
    if (!r->is_written) return false; // An overlap cannot be ruled out, so the hit stands.
    r->is_hit = false;
  }
  return r->pass++ != TEST_BYTES;
}

// Returns whether the function reads what it writes.
int xad_rehearsal_finish(Rehearsal *r) {
  free(r->is_written);
  return r->is_hit;
}
