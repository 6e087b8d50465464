// Finds the floats in a buffer of MPI_BYTE, from the layout that rules/mpi/byte_layouts.py gives.
//
// The derivative of such a message has the same length, with zeros where there is no float. So the
// two ends need not know the same of its layout, and one that only passes it on need know nothing.

#pragma once

#include "common.h"

// What is done with one run of floats, or of bytes that may be floats. `kind` is 'd', 'f' or '?'.
typedef void RunVisit(Site site, char *shadow, char *wire, size_t size, char kind);

// Visits the runs of a block of `length` bytes, which starts so far into its buffer.
[[clang::noinline]] static void visit_runs(Site site, const char *layout, RunVisit *visit, char *shadow,
                                           char *wire, ptrdiff_t start, ptrdiff_t length) {
  char *next;
  ptrdiff_t period = strtol(layout, &next, 10), phase = (start % period + period) % period;
  while (*next) {
    ptrdiff_t offset = strtol(next, &next, 10), size = strtol(next, &next, 10), step = period;
    char kind = *next++;
    if (size == period) size = step = phase + length;
    for (ptrdiff_t at = offset - phase; at < length; at += step) {
      ptrdiff_t low = at < 0 ? 0 : at, high = at + size < length ? at + size : length;
      bool is_cut = (low - at) % (kind == 'd' ? sizeof(double) : sizeof(float));
      if (low < high) visit(site, shadow + low, wire + low, high - low, is_cut ? '?' : kind);
    }
  }
}

static void read_run(Site, char *shadow, char *wire, size_t size, char) { memcpy(wire, shadow, size); }

static void write_run(Site, char *shadow, char *wire, size_t size, char) { memcpy(shadow, wire, size); }

static void take_run(Site, char *shadow, char *wire, size_t size, char) {
  memcpy(wire, shadow, size);
  memset(shadow, 0, size);
}

// A zero or a subnormal is skipped, since its place may hold an integer after all. A struct may be
// packed.
#define ADD_UNALIGNED(Real)                                            \
  for (Real own, other; at + sizeof own <= size; at += sizeof own) ({  \
      memcpy(&other, wire + at, sizeof other);                         \
      memcpy(&own, shadow + at, sizeof own);                           \
      own += other;                                                    \
      if (other != 0 && !__builtin_issubnormal(other)) memcpy(shadow + at, &own, sizeof own); \
    })

static void add_run(Site site, char *shadow, char *wire, size_t size, char kind) {
  size_t at = 0;
  if (kind == 'd') ADD_UNALIGNED(double);
  if (kind == 'f') ADD_UNALIGNED(float);
  // Adding to zero needs no type. Two floats that are not zero both have bits in their exponents.
  for (; at < size; at++) {
    if (shadow[at] && wire[at])
      stop(site, "must add derivatives in bytes that are not known to be floats or doubles",
           "send them as MPI_DOUBLE or MPI_FLOAT, or from an array of one type of struct");
    shadow[at] |= wire[at];
  }
}
