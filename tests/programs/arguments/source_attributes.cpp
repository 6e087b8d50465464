// Enzyme's attributes in each spelling, single inactive calls, and the forms of rules.
#include "../check.h"
#include <array>
#include <vector>

#if __has_attribute(enzyme_inactive) && __has_cpp_attribute(enzyme::inactive)
#define INACTIVE __attribute__((noinline, enzyme_inactive))
#else
#define INACTIVE
#endif

extern "C" double __enzyme_call_inactive(void *, ...);
extern "C" double __enzyme_fwdsplit(void *, ...);

namespace enzyme {
const char *const inactive = "[[enzyme::inactive]]";
}

INACTIVE double by_macro(double x) { return x; }
[[enzyme::inactive]] static double scoped(double x) { return x; }
[[nodiscard, enzyme_inactive]] inline double unscoped(double x) { return x; }
template <class T> [[enzyme::inactive]] T generic(T x) { return x; }
__attribute__((enzyme_nofree, enzyme_shouldrecompute)) double hinted(double x) { return x; }
double plain(float x, long times) { return x * times; }

struct Model {
  double gain;
  [[enzyme::inactive]] double frozen() const { return gain; }
};

static double functions(double x) {
  double constant = by_macro(x) + scoped(x) + unscoped(x) + generic(x) + Model{x}.frozen();
  return x * (constant + __enzyme_call_inactive((void *)plain, 2 * x, input_int(-1))) + hinted(x);
}

struct Record { int count; double last; };
[[enzyme::inactive]] Record record;
extern double history[4] __attribute__((enzyme_inactive)), ordinary;
double history[4], ordinary;

static void note(Record *into, double x) { into->last = x, into->count++; }

static double globals(double x) {
  [[enzyme::inactive]] static double previous;
  history[input_int(2)] = ordinary = previous = x;
  note(&record, x);
  return x * (history[input_int(2)] + previous + record.last + ordinary);
}

[[enzyme::inactive]] std::vector<double> trace;
[[enzyme::inactive]] std::array<double, 2> pair;
[[enzyme::inactive]] thread_local double own;

NOINLINE static double newest(const std::vector<double> &values) { return values.back(); }

static double containers(double x) {
  trace.push_back(x);
  pair[1] = own = x;
  return x * (trace.back() + newest(trace) + pair[1] + own);
}

[[enzyme::function_like("sin")]] double coarse_sin(double x) { return round(1024 * sin(x)) / 1024; }
__attribute__((annotate("enzyme_function_like=log1p"))) double coarse_log(double x) { return round(x); }
static double likenesses(double x) { return coarse_sin(x) + coarse_log(x); }

double no_result(double x) { return round(x); }
void no_result_first(double) {}
double no_result_second(double, double seed) { return 2 * seed; }
void *__enzyme_register_gradient_a[] = {(void *)no_result, (void *)no_result_first, (void *)no_result_second};

double tape_alone(double x) { return round(x); }
float tape_alone_first(double) { return 3; }
double tape_alone_second(double, double seed, float tape) { return tape * seed; }
void *__enzyme_register_gradient_b[] = {(void *)tape_alone, (void *)tape_alone_first, (void *)tape_alone_second};

double product(double a, double b) { return round(a * b); }
double product_first(double a, const double *b, double *) { return round(a * *b); }
double product_second(double a, const double *b, double *db, double seed) { return *db += a * seed, *b * seed; }
void *__enzyme_register_gradient_c[] = {(void *)product, (void *)product_first, (void *)product_second,
                                        (void *)"byref_1"};

static double rules(double x) { return x * (no_result(x) + tape_alone(x)) + product(x, 2 * x); }

struct Fixed { int marker, value; };
static inline __attribute__((always_inline)) Fixed fixed(int n) { return {enzyme_const, n}; }
static double scaled(double x, long times) { return x * times; }
template <class Function> static double slope(Function *f, double x, const Fixed &n) {
  return __enzyme_autodiff((void *)f, x, n.marker, n.value);
}

int main() {
  double x = input(1.25);
  near("functions", 0, __enzyme_autodiff((void *)functions, x), 3 * x + 1, 1e-14);
  near("globals", 0, __enzyme_autodiff((void *)globals, x), 5 * x, 1e-14);
  near("containers", 0, __enzyme_autodiff((void *)containers, x), 4 * x, 1e-14);
  near("likenesses", 0, __enzyme_fwddiff((void *)likenesses, x, 1.0), cos(x) + 1 / (1 + x), 1e-14);
  near("rules", 0, __enzyme_autodiff((void *)rules, x), 2 + 9 * x, 1e-14);
  near("marker in a struct", 0, slope(scaled, x, fixed(input_int(-3))), -3, 0);
  auto in_lambda = [&](unsigned n) { return __enzyme_fwdsplit((void *)scaled, x, 1.0, n, nullptr); };
  near("null tape", 0, in_lambda(4000000000u), 4e9, 0);
  return verdict() || enzyme::inactive[2] != 'e';
}
