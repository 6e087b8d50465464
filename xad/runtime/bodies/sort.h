// The sort behind qsort and std::sort.

#include <stdlib.h>
#include <string.h>

// Inlining makes the size of an element and the comparator constants.
#define INLINE __attribute__((always_inline))

typedef int Compare(const void *, const void *);
typedef int CompareWith(const void *, const void *, void *);

// A stable merge sort, so that equal elements end in glibc's order. It sorts positions, and then
// moves each element once, which leaves the reverse sweep little to do.
static inline INLINE void sort(char *base, size_t count, size_t size, Compare *compare,
                               CompareWith *compare_with, void *context) {
  if (count < 2) return;
  size_t *positions = malloc(2 * count * sizeof *positions);
  char *copy = malloc(count * size);
  if (!positions || !copy) abort();
  size_t *from = positions, *to = positions + count;
  for (size_t i = 0; i < count; i++) from[i] = i;
  for (size_t width = 1; width < count; width *= 2) {
    for (size_t start = 0; start < count; start += 2 * width) {
      size_t middle = start + width < count ? start + width : count;
      size_t end = middle + width < count ? middle + width : count;
      size_t left = start, right = middle;
      for (size_t i = start; i < end; i++) {
        bool takes_left = right == end;
        if (left < middle && right < end) {
          const char *a = base + from[left] * size, *b = base + from[right] * size;
          takes_left = (compare ? compare(a, b) : compare_with(a, b, context)) <= 0;
        }
        to[i] = from[takes_left ? left++ : right++];
      }
    }
    size_t *merged = to;
    to = from, from = merged;
  }
  for (size_t i = 0; i < count; i++) memcpy(copy + i * size, base + from[i] * size, size);
  for (size_t i = 0; i < count; i++) memcpy(base + i * size, copy + i * size, size);
  free(copy);
  free(positions);
}
