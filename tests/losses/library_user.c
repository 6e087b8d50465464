// Active globals beside a precompiled library. Each macro chooses a use that must be refused.
#include "cases.h"

extern double stiffness, energy;
double mass(void), twice_weight(void), at_one(double (*)(double)), gravity(void);
void update_energy(void), log_density(void);

double density, last_result;
static double weight, slope;
double program_weight(void) { return weight; }
static double line(double t) { return slope * t; }

static double cost(const double *x, int n) {
#if defined IMPORTED
  density = x[0];
  return x[1] * mass(); // REFUSED: IMPORTED
#elif defined THROUGH_GLOBAL
  stiffness = x[0];
  update_energy(); // REFUSED: THROUGH_GLOBAL
  return x[1] * energy;
#elif defined BY_GETTER
  weight = x[0];
  return x[1] * twice_weight(); // REFUSED: BY_GETTER
#elif defined CALLBACK
  slope = x[0];
  return x[1] * at_one(line); // REFUSED: CALLBACK
#else // The library cannot name the one global, and only logs the other.
  last_result = x[0] * x[1];
  double result = x[0] * x[1] * gravity();
  density = result;
  log_density();
  return result;
#endif
}

int main(void) {
  CHECK(cost);
  return verdict();
}
