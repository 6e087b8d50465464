// Functions of the C library that move or allocate memory which may hold active values.

#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// Inlining makes the size of an element and the comparator constants.
#define INLINE __attribute__((always_inline))

typedef int Compare(const void *, const void *);
typedef int CompareWith(const void *, const void *, void *);

// A stable merge sort, so that equal elements end in glibc's order. It sorts positions, and then
// moves each element once, which leaves the reverse sweep little to undo.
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

INLINE void qsort(void *base, size_t count, size_t size, Compare *compare) {
  sort(base, count, size, compare, NULL, NULL);
}

INLINE void qsort_r(void *base, size_t count, size_t size, CompareWith *compare, void *context) {
  sort(base, count, size, NULL, compare, context);
}

INLINE void *search(const void *key, const void *base, size_t count, size_t size,
                    Compare *compare) __asm__("bsearch");
void *search(const void *key, const void *base, size_t count, size_t size, Compare *compare) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char *element = (char *)base + middle * size;
    int order = compare(key, element);
    if (order == 0) return element;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}

INLINE void *reallocarray(void *old, size_t count, size_t size) {
  size_t bytes;
  if (!__builtin_mul_overflow(count, size, &bytes)) return realloc(old, bytes);
  errno = ENOMEM;
  return NULL;
}

static char *duplicate(const char *text, size_t length) {
  char *copy = malloc(length + 1);
  if (!copy) return NULL;
  for (size_t i = 0; i < length; i++) copy[i] = text[i];
  copy[length] = '\0';
  return copy;
}

char *strdup(const char *text) { return duplicate(text, strlen(text)); }

char *strndup(const char *text, size_t limit) { return duplicate(text, strnlen(text, limit)); }
