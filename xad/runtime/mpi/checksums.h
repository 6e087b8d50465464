// A checksum identifies a message by a sample of its values and by its place in the order. Both
// ends can work it out. It travels with the derivative, so that no other message takes that.

#pragma once

#include "buffers.h"
#include "counts.h"

enum { SAMPLES = 4 };

typedef struct {
  uint16_t hashes[SAMPLES];
  Serial serial;
} Checksum;

// Fills in the hashes, from evenly spaced values. The mode and the width go into them too.
[[clang::noinline]] static void sample_values(const Buffer *b, Checksum *checksum) {
  size_t floats = b->only.floats;
  if (!floats) return;
  void *values = open_block(b, b->primal, floats);
  uint64_t salt = kind_of_request(b);
#pragma clang loop unroll(full)
  for (size_t n = 0; n < SAMPLES; n++) {
    uint64_t bits = __builtin_bit_cast(uint64_t, get(b, values, (2 * n + 1) * floats / (2 * SAMPLES)));
    // Every bit of a factor reaches the top of the product.
    checksum->hashes[n] = (bits ^ bits >> 32 ^ salt) * 0x9e3779b97f4a7c15 >> 48;
  }
  close_block(b, b->primal, floats, values, false);
}

// Returns whether two checksums may be of one message. Some samples may differ, since halo
// exchanges often let two messages race for corners that nothing reads.
static bool are_alike(Checksum one, Checksum other) {
  int same = 0;
  for (int n = 0; n < SAMPLES; n++) same += one.hashes[n] == other.hashes[n];
  return 2 * same >= SAMPLES;
}
