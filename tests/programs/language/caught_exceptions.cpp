// Exceptions that are thrown and caught inside the differentiated function.
#include "modes.h"
#include <stdexcept>
#include <vector>

struct OutOfRange { double value; };
struct Fatal {};

// It has changed the state by the time that it throws, and a destructor changes it again.
struct Damper {
  double &state;
  ~Damper() { state *= 0.9; }
};

NOINLINE static double tabulated(double strain, double &state) {
  Damper damper{state};
  state += sin(strain);
  if (strain > 9) throw Fatal();
  if (strain > 1.2) throw OutOfRange{strain};
  if (strain > 0.9) throw std::domain_error("beyond the table");
  return strain * strain * state;
}

NOINLINE static double retried(double strain, double &state) {
  std::vector<double> both{strain, strain * state};
  try {
    return tabulated(both[0], state) * both[1];
  } catch (const std::logic_error &) {
    state *= both[1];
    throw;
  }
}

static double energy(const double *x, int n) {
  std::vector<double> table(x, x + 3);
  double total = 0, state = x[0];
  for (int i = 0; i < n; i++) {
    try {
      total += retried(x[i], state);
      total += table.at(i) * state;
    } catch (const OutOfRange &error) {
      total += cos(error.value * state);
    } catch (const std::exception &error) {
      total *= error.what()[0] == 'b' ? x[i] : 0.5;
    }
  }
  return total * state;
}

// The inner handler goes round the loop that the outer one entered.
static double halved_until_safe(const double *x, int) {
  double step = 9 * x[0] * x[0] + 3;
  try {
    if (step > 2) throw Fatal();
  } catch (Fatal) {
    for (int tries = 1;; tries++) {
      try {
        step = step / 2 + 0.01 * tries * x[1];
        if (step > 1) throw OutOfRange{step};
        break;
      } catch (OutOfRange) {
        if (tries > 40) return x[2];
      }
    }
  }
  return sin(step);
}

int main() {
  CHECK(energy);
  CHECK(halved_until_safe);
  // What no handler matches still reaches the caller.
  double x[4] = {0.5, 1, 10, 1}, dx[4] = {};
  try {
    __enzyme_autodiff((void *)energy, enzyme_dup, x, dx, enzyme_const, input_int(4));
    return 1;
  } catch (Fatal) {
  }
  return verdict();
}
