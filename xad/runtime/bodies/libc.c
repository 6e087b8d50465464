// Functions of the C library that move or allocate memory which may hold active values.

#include <errno.h>

#include "sort.h"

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
