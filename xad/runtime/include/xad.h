/* Asking xad for derivatives: Enzyme's interface for C, and typed templates for C++17.
 * docs/enzyme-interface.md is the manual. */
#ifndef XAD_H
#define XAD_H

#include <stddef.h>

/* In CUDA and HIP, all of this serves device code too. */
#if defined(__CUDA__) || defined(__HIP__)
#define XAD_MARKER_ __attribute__((device))
#pragma clang force_cuda_host_device begin
#else
#define XAD_MARKER_
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Markers are known by their names. Their values mean nothing. */
extern XAD_MARKER_ int enzyme_const, enzyme_out, enzyme_dup, enzyme_dupnoneed;
extern XAD_MARKER_ int enzyme_width, enzyme_dupv, enzyme_dupnoneedv;
extern XAD_MARKER_ int enzyme_scalar, enzyme_vector, enzyme_buffer;
extern XAD_MARKER_ int enzyme_byref, enzyme_interleave;
extern XAD_MARKER_ int enzyme_primal_return, enzyme_noret;
extern XAD_MARKER_ int enzyme_const_return, enzyme_active_return, enzyme_dup_return;
extern XAD_MARKER_ int enzyme_allocated, enzyme_tape, enzyme_nofree, enzyme_not_overwritten;
extern XAD_MARKER_ int enzyme_runtime_activity, enzyme_strong_zero, enzyme_context;

/* For another result type, declare a name with a suffix: Pair __enzyme_autodiff_pair(void *, ...). */
double __enzyme_autodiff(void *function, ...);
double __enzyme_fwddiff(void *function, ...);
void *__enzyme_augmentfwd(void *function, ...);
void __enzyme_reverse(void *function, ...);
double __enzyme_fwdsplit(void *function, ...);
double __enzyme_error_estimate(void *function, ...);
void __enzyme_batch(void *function, ...);
size_t __enzyme_augmentsize(void *function, ...);
void *__enzyme_virtualreverse(void *function, ...);

/* A context is a set of shadows of all the globals, for requests with `enzyme_context, context`. */
void *__enzyme_context(int width);
void *__enzyme_shadow(void *context, void *global, int lane);
void __enzyme_zero_shadows(void *context);

/* At the top of a loop's body: reverse the loop from this many snapshots, or 0 to let xad choose. */
void xad_checkpoint(int snapshots);
/* Gives back to the system the memory that finished derivatives keep for their next call. */
void xad_trim(void);

/* Solves for the n unknowns in z, and gives them the derivative of the solution rather than that of
 * the iterations. Each function is given `data`. docs/implicit.md is the manual. */

/* Calls `step`, which updates z, until it returns 0. */
void xad_fixed_point(int (*step)(double *z, void *data), double *z, size_t n, void *data);
/* Calls `solve`, which must find a z for which `residual` gives n zeros. */
void xad_root(void (*solve)(double *z, void *data),
              void (*residual)(double *r, const double *z, void *data), double *z, size_t n,
              void *data);
/* Calls `solve`, which must find the z for which `multiply` gives b. */
typedef void xad_linear_solver(double *z, const double *b, void *data);
void xad_linear_solve(xad_linear_solver *solve, xad_linear_solver *solve_transposed,
                      void (*multiply)(double *y, const double *z, void *data), double *z,
                      const double *b, size_t n, void *data);

#ifdef __cplusplus
}
#endif

/* Registrations, for use at file scope, in headers too. */
#define XAD_REGISTER_GRADIENT(function, augmented, reverse) \
  XAD_LIST_(register_gradient) = {(void *)(function), (void *)(augmented), (void *)(reverse)}
#define XAD_REGISTER_DERIVATIVE(function, forward) \
  XAD_LIST_(register_derivative) = {(void *)(function), (void *)(forward)}
#define XAD_INACTIVE(function_or_global) XAD_LIST_(inactive) = {(void *)&(function_or_global)}
#define XAD_FUNCTION_LIKE(function, name) \
  XAD_LIST_(function_like) = {(void *)(function), (void *)(name)}
#define XAD_ALLOCATION_LIKE(allocate, size_index, arguments, deallocate)                         \
  XAD_LIST_(allocation_like) = {(void *)(allocate), (void *)(size_index), (void *)(arguments), \
                                (void *)(deallocate)}

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define XAD_OWN_ XAD_MARKER_
#else
#define XAD_OWN_
#endif
#define XAD_LIST_(kind) XAD_NUMBERED_(kind, __COUNTER__)
#define XAD_NUMBERED_(kind, number) XAD_NAMED_(kind, number)
#define XAD_NAMED_(kind, number) __attribute__((used)) static XAD_OWN_ void *__enzyme_##kind##_##number[]

#if defined(__CUDA__) || defined(__HIP__)
#pragma clang force_cuda_host_device end
#endif

#if defined(__cplusplus) && __cplusplus >= 201703L
#include "xad/templates.h"
#endif

#endif
