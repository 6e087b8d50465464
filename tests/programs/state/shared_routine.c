// FLAGS: -std=gnu2x
// One array, noted under its own name and again by a routine that serves two, is no conflict.
#include "../../../xad/runtime/bodies/footprints.c"

enum { FIRST = 1, SECOND = 2 };

static bool conflicts(uintptr_t origin, uintptr_t names) {
  static double array[4];
  uintptr_t low = (uintptr_t)array, high = low + sizeof array;
  Footprints table;
  xad_footprints_open(&table);
  xad_footprints_note(&table, low, 0, 8, low, high, FIRST, SECOND, 0);
  xad_footprints_note(&table, low, 0, origin, low, high, names, FIRST & ~names, 0);
  return xad_footprints_conflict(&table);
}

int main(void) { return conflicts(8, FIRST | SECOND) || !conflicts(16, SECOND); }
