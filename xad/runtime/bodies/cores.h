// How many threads a loop may use.

#include <sched.h>
#include <stdlib.h>

static inline __attribute__((always_inline)) long most_threads(void) {
  const char *asked = getenv("OMP_NUM_THREADS");
  cpu_set_t cores;
  if (asked && strtol(asked, 0, 10) > 0) return strtol(asked, 0, 10);
  return sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores);
}
