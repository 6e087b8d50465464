// A stamp is what both ends can tell of a message from its values. It goes with the derivative,
// which a message with other values so cannot take for its own.

#pragma once

#include "buffers.h"

enum { SAMPLES = 4 };

typedef struct {
  uint16_t hashes[SAMPLES];
} Stamp;

[[clang::noinline]] static Stamp stamp_of(const Buffer *b) {
  Stamp stamp = {};
  size_t floats = b->only.floats;
  if (!floats) return stamp;
  void *values = open_block(b, b->primal, floats);
  uint64_t kind = 2 * b->width + (b->facts & REVERSE);
  for (size_t n = 0; n < SAMPLES; n++) {
    uint64_t bits = __builtin_bit_cast(uint64_t, get(b, values, (2 * n + 1) * floats / (2 * SAMPLES)));
    bits = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15 + kind * SAMPLES + n;
    stamp.hashes[n] = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9 >> 48;
  }
  close_block(b, b->primal, floats, values, false);
  return stamp;
}

// Some samples may differ: halo exchanges often let two messages race for corners that nothing reads.
static bool are_alike(Stamp one, Stamp other) {
  int same = 0;
  for (int n = 0; n < SAMPLES; n++) same += one.hashes[n] == other.hashes[n];
  return 2 * same >= SAMPLES;
}
