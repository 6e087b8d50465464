// Every form of a registered rule. The rules are wrong on purpose, to show that they are used.
#include "../check.h"
#include <stdlib.h>
#include <xad.h>

typedef struct { double first, second; } Pair;
Pair __enzyme_autodiff_pair(void *, ...);
float __enzyme_autodiff_float(void *, ...);
static void same(const char *what, double got, double want) { near(what, 0, got, want, 1e-12); }

// A bare result and no tape; a forward rule that gives only the tangent.
static double bare(double x) { return x * x; }
static double bare_first(double x) { return bare(x); }
static double bare_back(double x, double seed) { return 10 * x * seed; }
static double bare_tangent(double x, double dx) { return 20 * x * dx; }
XAD_REGISTER_GRADIENT(bare, bare_first, bare_back);
XAD_REGISTER_DERIVATIVE(bare, bare_tangent);

// A tape that is a struct, several adjoints, and an integer, which may have a shadow as in Enzyme.
typedef struct { double x, y, sum; } Tape;
typedef struct { Tape tape; double value; } Taped;
static double mix(double x, int n, double y) { return n * x * y; }
static Taped mix_first(double x, int n, double y) { return (Taped){{x, y, x + y}, mix(x, n, y)}; }
static Pair mix_back(double x, int n, int dn, double y, double seed, Tape tape) {
  return (Pair){seed * tape.sum * n, seed * tape.x};
}
static Pair mix_tangent(double x, double dx, int n, double y, double dy) {
  return (Pair){mix(x, n, y), 7 * dx + 11 * dy};
}
XAD_REGISTER_GRADIENT(mix, mix_first, mix_back);
XAD_REGISTER_DERIVATIVE(mix, mix_tangent);

// Single precision with a null tape. Forward mode has no rule, and goes through the body.
typedef struct { void *tape; float value; } Single;
static float half(float x) { return x / 2; }
static Single half_first(float x) { return (Single){NULL, half(x)}; }
static float half_back(float x, float seed, void *tape) { return 3 * seed; }
XAD_REGISTER_GRADIENT(half, half_first, half_back);
static double halved(double x) { return half(x); }

// Functions with no body: one that clang writes as an intrinsic, and one that xad has a rule for.
static double round_tangent(double x, double dx) { return dx; }
static double cbrt_first(double x) { return cbrt(x); }
static double cbrt_back(double x, double seed) { return 5 * seed; }
XAD_REGISTER_DERIVATIVE(round, round_tangent);
XAD_REGISTER_GRADIENT(cbrt, cbrt_first, cbrt_back);
static double library(double x) { return round(x) * x + cbrt(x); }

// A struct in registers.
static double area(Pair p) { return p.first * p.second; }
static double area_tangent(Pair p, Pair dp) { return dp.first + 100 * dp.second; }
XAD_REGISTER_DERIVATIVE(area, area_tangent);
static double framed(double x) { return area((Pair){x, 2 * x}); }

// A void augmented function. The rules take no notice that an argument may be constant.
static void scale(double *y, const double *w, const double *x, int n) {
  for (int i = 0; i < n; i++) y[i] = w[i] * x[i];
}
static void scale_first(double *y, double *dy, const double *w, double *dw, const double *x,
                        double *dx, int n) {
  scale(y, w, x, n);
}
static void scale_back(double *y, double *dy, const double *w, double *dw, const double *x,
                       double *dx, int n, void *tape) {
  for (int i = 0; i < n; i++) dw[i] += 2 * dy[i] * x[i], dx[i] += 2 * dy[i] * w[i], dy[i] = 0;
}
static void scale_tangent(double *y, double *dy, const double *w, double *dw, const double *x,
                          double *dx, int n) {
  scale(y, w, x, n);
  for (int i = 0; i < n; i++) dy[i] = 2 * (dw[i] * x[i] + w[i] * dx[i]);
}
XAD_REGISTER_GRADIENT(scale, scale_first, scale_back);
XAD_REGISTER_DERIVATIVE(scale, scale_tangent);

// The reverse rule reads a block that is freed here, and an array on this function's stack.
static NOINLINE double term(const double *w, double x) {
  double *in = malloc(2 * sizeof *in), middle[2], out[2];
  in[0] = x, in[1] = x * x;
  scale(middle, w, in, 2);
  scale(out, middle, in, 2);
  free(in);
  return out[0] + out[1];
}
static double terms(const double *w, double x, double *ignored) {
  double in[2] = {x, x};
  scale(ignored, w, in, 2);
  return term(w, x) + term(w, 2 * x);
}
static double either(const double *x, const double *constant, int which) {
  double out;
  scale(&out, which ? x : constant, x, 1);
  return out;
}

// A result that is a pointer, and a struct of pointers as an argument.
typedef struct { double gain; int n; const double *data; } Signal;
typedef struct { void *tape; double *value, *shadow; } Made;
static double *amplify(const Signal *s) {
  double *out = malloc(s->n * sizeof *out);
  for (int i = 0; i < s->n; i++) out[i] = s->gain * s->data[i];
  return out;
}
static Made amplify_first(const Signal *s, Signal *ds) {
  double *shadow = calloc(s->n, sizeof *shadow);
  return (Made){shadow, amplify(s), shadow};
}
static void amplify_back(const Signal *s, Signal *ds, double *shadow) {
  for (int i = 0; i < ds->n; i++) ds->gain += shadow[i], ((double *)ds->data)[i] += 3 * shadow[i];
}
XAD_REGISTER_GRADIENT(amplify, amplify_first, amplify_back);
static double loud(const double *x, int n) {
  Signal s = {x[0], n, x};
  double *y = amplify(&s), result = y[0] + 10 * y[1];
  free(y);
  return result;
}

static double cube(double x) { return x * x * x; }
static double (*const table[])(double) = {cube, bare};
static double chosen(double x, int which) { return table[which](x); }

int main(void) {
  double x = input(3);
  same("bare", __enzyme_autodiff(bare, x), 30);
  Pair both = __enzyme_autodiff_pair(mix, x, 2, 5.0);
  same("mix by x", both.first, 16), same("mix by y", both.second, 3);
  same("mix", __enzyme_fwddiff(mix, x, 1.0, 2, enzyme_const, 5.0), 7);
  same("float", __enzyme_autodiff_float(half, 1.0f), 3);
  same("body", __enzyme_fwddiff(halved, x, 1.0), 0.5);
  same("round", __enzyme_fwddiff(library, input(8), 1.0), 16 + 1. / 12);
  same("cbrt", __enzyme_autodiff(library, input(8)), 13);
  same("struct", __enzyme_fwddiff(framed, x, 1.0), 201);
  for (int which = 0; which < 2; which++) {
    same("indirect reverse", __enzyme_autodiff(chosen, x, input_int(which)), which ? 30 : 27);
    same("indirect forward", __enzyme_fwddiff(chosen, x, 1.0, input_int(which)), which ? 60 : 27);
  }

  // Each term is 6 w0 x + 12 w1 x^3, by the doubling rules.
  static const double w[2] = {2, 0.5};
  double ignored[2], want = (12 * x + 6 * x * x * x) + 2 * (24 * x + 48 * x * x * x);
  for (int again = 0; again < 2; again++) {
    same("const reverse", __enzyme_autodiff(terms, enzyme_const, w, x, enzyme_const, ignored), want);
    same("const forward", __enzyme_fwddiff(terms, enzyme_const, w, x, 1., enzyme_const, ignored), want);
    double dx = 0;
    __enzyme_autodiff(either, &x, &dx, enzyme_const, w, input_int(again));
    same("either", dx, again ? 12 : 4);
  }
  same("const output", ignored[0], 6);

  double v[2] = {x, 4}, dv[2] = {0};
  __enzyme_autodiff(loud, v, dv, input_int(2));
  same("gain", dv[0], 14), same("data", dv[1], 30);
  return verdict();
}
