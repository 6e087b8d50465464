/* Enzyme's fixed points, whose derivative is that of the solution. docs/implicit.md is the manual. */
#ifndef XAD_ENZYME_FIXED_POINT_H
#define XAD_ENZYME_FIXED_POINT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

extern int enzyme_fp_state, enzyme_fp_reduction, enzyme_fp_max_iters, enzyme_fp_control;
extern int enzyme_checkpoint_region;

/* Calls step(i, arguments...) for i from 0, until it returns 0. `...` is one or more of
 * {enzyme_fp_state, pointer, bytes}, any of the other markers with their values, and the arguments. */
void __enzyme_fixed_point(void *step, ...);

#ifdef __cplusplus
}
#endif

#endif
