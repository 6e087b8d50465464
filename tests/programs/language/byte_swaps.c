// Floats that are moved in pieces, as generic C swaps and copies them.
#include <string.h>

#include "modes.h"

#define SWAP(name, Piece)                                                  \
  static void name(void *a, void *b, size_t size) {                        \
    for (size_t i = 0; i < size; i += sizeof(Piece)) {                     \
      Piece p, q;                                                          \
      memcpy(&p, (char *)a + i, sizeof p), memcpy(&q, (char *)b + i, sizeof q); \
      memcpy((char *)a + i, &q, sizeof q), memcpy((char *)b + i, &p, sizeof p); \
    }                                                                      \
  }
SWAP(swap_bytes, unsigned char)
SWAP(swap_shorts, unsigned short)

// The optimiser takes the pieces from the values that it has just compared.
static double sorted(const double *x, int n) {
  double y[INPUTS], sum = 0;
  for (int i = 0; i < n; i++) y[i] = x[i] * x[0];
  for (int i = 1; i < n; i++)
    for (int j = i; j && y[j] < y[j - 1]; j--)
      if (j % 2) swap_bytes(y + j, y + j - 1, sizeof *y);
      else swap_shorts(y + j, y + j - 1, sizeof *y);
  for (int i = 0; i < n; i++) sum += sin(i * y[i]);
  return sum;
}

NOINLINE static double read_big_endian(const unsigned char *bytes, int size) {
  union { unsigned long bits; double number; } word = {0};
  for (int i = 0; i < size; i++) word.bits = word.bits << 8 | bytes[i];
  return word.number;
}

static double serialised(const double *x, int n) {
  unsigned char bytes[INPUTS][8];
  double sum = 0;
  for (int i = 0; i < n; i++) {
    union { double number; unsigned long bits; } word = {x[i] * x[0]};
    for (int j = 0; j < 8; j++) bytes[i][j] = word.bits >> (56 - 8 * j);
  }
  for (int i = 0; i < n; i++) sum += sin(read_big_endian(bytes[i], input_int(8)));
  return sum;
}

int main(void) {
  CHECK(serialised);
  CHECK(sorted);
  return verdict();
}
