// A stamp is what both ends can tell of a message from its values and its place in the order. It
// goes with the derivative, which another message so cannot take for its own.

#pragma once

#include "buffers.h"
#include "counts.h"

enum { SAMPLES = 4 };

typedef struct {
  uint16_t hashes[SAMPLES];
  Serial serial;
} Stamp;

[[clang::noinline]] static Stamp stamp_of(const Buffer *b, Serial serial) {
  Stamp stamp = {.serial = serial};
  size_t floats = b->only.floats;
  if (!floats) return stamp;
  void *values = open_block(b, b->primal, floats);
  uint64_t kind = kind_of_request(b);
  for (size_t n = 0; n < SAMPLES; n++) {
    uint64_t bits = __builtin_bit_cast(uint64_t, get(b, values, (2 * n + 1) * floats / (2 * SAMPLES)));
    stamp.hashes[n] = hash(hash(bits) + kind * SAMPLES + n);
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
