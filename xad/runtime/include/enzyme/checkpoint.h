/* Enzyme's loops as calls, which reverse mode checkpoints. docs/enzyme-interface.md is the manual. */
#ifndef XAD_ENZYME_CHECKPOINT_H
#define XAD_ENZYME_CHECKPOINT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* xad has its own schedules, so a scheme only names one, and a program cannot bring its own. */
typedef struct { int64_t xad_schedule; } EnzymeCheckpointScheme;
static const EnzymeCheckpointScheme EnzymeCkptPeriodic = {1}, EnzymeCkptRevolve = {2},
                                    EnzymeCkptStoreAll = {3};

/* xad gathers no statistics. The type is incomplete, so that a program that asks does not build. */
typedef struct EnzymeCkptStats EnzymeCkptStats;

/* xad reads only `snapshots`. The next three change no result. */
typedef struct {
  int64_t snapshots;
  int verbose;
  const char *spill_dir;
  uint64_t mem_budget;
  EnzymeCkptStats *stats;
} EnzymeCkptConfig;

extern int enzyme_scheme, enzyme_checkpoint_region;

/* In both, `...` is: enzyme_scheme, &scheme, &config, {enzyme_checkpoint_region, pointer, bytes},
 * and then the arguments that follow the step's number. */

/* Calls step(i, arguments...) for `count` values of i, from `start`. */
void __enzyme_checkpoint_for(void *step, int64_t start, int64_t count, ...);
/* Calls step(i, arguments...) for i from 0, until it returns 0. */
void __enzyme_checkpoint_while(void *step, ...);

#ifdef __cplusplus
}
#endif

#endif
