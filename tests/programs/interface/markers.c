// Markers and defaults, and structs as arguments and results, in registers and in memory.
#include "../check.h"
#include <complex.h>
#include <xad.h>

typedef struct { double x, y; } Two;
typedef struct { double x, y, z; } Three;
typedef struct { float x, y, z; } Floats;
typedef struct { float x; int count; } Packed;
typedef struct { double value; } Real;
typedef struct { const double *data; int n; } Span;
typedef struct { double *data; double gain; long n; } Signal;
typedef struct { double value; Two adjoint; } Valued;
typedef struct { Three value, tangent; } Threes;
typedef struct { float first, second; } FloatPair;
#define RETURNING(Type) \
  Type __enzyme_autodiff_##Type(void *, ...); \
  Type __enzyme_fwddiff_##Type(void *, ...)
RETURNING(Two); RETURNING(Three); RETURNING(Floats); RETURNING(Packed); RETURNING(Valued);
RETURNING(Threes); RETURNING(FloatPair); RETURNING(float);

static void same(const char *what, double got, double want) { near(what, 0, got, want, 1e-6); }

static float single(float x, char n, _Bool twice, float y) { return (1 + twice) * n * x * y; }
static double two(Two p) { return p.x * p.x * p.y; }
static double three(Three p, double s) { return s * p.x * p.y * p.z; }
static float floats(Floats p) { return p.x * p.y * p.z; }
static float packed(Packed p) { return p.count * p.x * p.x; }
static double reals(Real a, Real b) { return a.value * b.value * b.value; }
static double modulus(double complex z) { return creal(z) * creal(z) + 3 * cimag(z); }
static double span(Span s) { return s.data[0] * s.data[s.n - 1]; }
static double signal_of(Signal s) { return s.gain * s.data[0] * s.data[s.n - 1]; }
static double crowded(Two a, Two b, Two c, Two d, Two e) { return a.x * b.y * c.x * d.y * e.x * e.y; }
static Two make_two(double t) { return (Two){t * t, 3 * t}; }
static Three make_three(double t) { return (Three){t, t * t, t * t * t}; }
static Floats make_floats(float t) { return (Floats){t, t * t, 5}; }
static Packed make_packed(float t) { return (Packed){t * t, 7}; }
static double both(const double *x, double *y) { return *y = 2 * *x * *x; }

int main(void) {
  float f = input(3);
  FloatPair pair = __enzyme_autodiff_FloatPair(single, f, (char)2, (_Bool)1, 5.f);
  same("float", pair.first, 20), same("float", pair.second, 12);
  same("float forward", __enzyme_fwddiff_float(single, f, 1.f, 2, 0, enzyme_const, 5.f), 10);

  double t = input(3);
  Two p = {t, 5}, along = {1, 2};
  Valued valued = __enzyme_autodiff_Valued(two, enzyme_primal_return, enzyme_out, p);
  same("value", valued.value, 45), same("two", valued.adjoint.x, 30), same("two", valued.adjoint.y, 9);
  same("two forward", __enzyme_fwddiff(two, p, along), 48);
  same("byref", __enzyme_fwddiff(two, enzyme_byref, sizeof p, enzyme_dup, &p, &along), 48);
  same("byref out", __enzyme_autodiff_Two(two, enzyme_byref, sizeof p, enzyme_out, &p).y, 9);
  same("crowded", __enzyme_autodiff_Two(crowded, enzyme_const, p, enzyme_const, p, enzyme_const, p,
                                        enzyme_const, p, enzyme_out, p).y, 675);

  Three q = {t, 5, 7}, dq = {0};
  same("three", __enzyme_autodiff_Three(three, q, enzyme_const, 2.0).z, 30);
  same("three const", __enzyme_autodiff(three, enzyme_const, q, 2.0), 105);
  same("three forward", __enzyme_fwddiff(three, q, (Three){0, 1, 0}, 2.0, 0.0), 42);
  __enzyme_autodiff(three, enzyme_byref, sizeof q, enzyme_dup, &q, &dq, enzyme_const, 2.0);
  same("three byref", dq.x, 70);

  Floats adjoints = __enzyme_autodiff_Floats(floats, (Floats){f, 5, 7});
  same("floats", adjoints.y, 21), same("floats", adjoints.z, 15);
  same("packed", __enzyme_autodiff_Packed(packed, (Packed){f, 2}).x, 12);
  same("packed forward", __enzyme_fwddiff_float(packed, (Packed){f, 2}, (Packed){1, 0}), 12);
  same("reals", __enzyme_fwddiff(reals, (Real){t}, (Real){1}, (Real){5}, (Real){0}), 25);
  same("complex", __enzyme_fwddiff(modulus, t + I, (double complex)(1 + 2 * I)), 12);
  same("complex out", __enzyme_autodiff_Two(modulus, enzyme_out, t + I).y, 3);

  double x[2] = {t, 5}, dx[2] = {0};
  __enzyme_autodiff(span, (Span){x, 2}, (Span){dx, 2});
  same("span", dx[0], 5);
  __enzyme_autodiff(signal_of, enzyme_dup, (Signal){x, 2, 2}, (Signal){dx, 0, 2});
  same("signal", dx[0], 15);

  same("two result", __enzyme_fwddiff_Two(make_two, t, 1.0).x, 6);
  same("three result", __enzyme_fwddiff_Three(make_three, t, 1.0).z, 27);
  Threes threes = __enzyme_fwddiff_Threes(make_three, enzyme_primal_return, t, 1.0);
  same("three value", threes.value.y, 9), same("three tangent", threes.tangent.y, 6);
  dq = (Three){0, 1, 1};
  same("three room", __enzyme_autodiff(make_three, enzyme_dup, &q, &dq, t), 33);
  same("floats result", __enzyme_fwddiff_Floats(make_floats, f, 1.f).y, 6);
  same("packed result", __enzyme_fwddiff_Packed(make_packed, f, 1.f).x, 6);

  double dt = 0, y, dy = 10;
  __enzyme_autodiff(both, enzyme_dup, &t, enzyme_dupnoneed, &y, enzyme_interleave, &dt, &dy);
  same("interleave", dt, 132);
  dt = 0, dy = 10;
  __enzyme_autodiff(both, enzyme_const_return, &t, &dt, enzyme_strong_zero, &y, &dy);
  same("const return", dt, 120);
  dt = 0;
  __enzyme_autodiff(both, enzyme_active_return, enzyme_noret, &t, &dt, &y, &dy);
  same("active return", dt, 12);
  same("dup return", __enzyme_fwddiff(both, enzyme_dup_return, &t, &dt, &y, &dy), 144);
  return verdict();
}
