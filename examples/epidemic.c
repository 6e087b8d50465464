// An SEIR epidemic in a town, in which people cut their contacts around the fortieth day.
// This is ordinary C: nothing in it knows that it will be differentiated.
#include <math.h>

enum { SUSCEPTIBLE, EXPOSED, INFECTIOUS, FALLEN_ILL, GROUPS };
enum { STEPS_PER_DAY = 8 };
static const double PEOPLE = 200000, INCUBATION_DAYS = 4, INFECTIOUS_DAYS = 5;

static void change(const double *parameters, double day, const double *now, double *rate) {
  double before = parameters[0], after = parameters[1], turning_day = parameters[2];
  double reproduction = after + (before - after) / (1 + exp((day - turning_day) / 2));
  double infections = reproduction / INFECTIOUS_DAYS * now[INFECTIOUS] * now[SUSCEPTIBLE] / PEOPLE;
  rate[FALLEN_ILL] = now[EXPOSED] / INCUBATION_DAYS;
  rate[SUSCEPTIBLE] = -infections;
  rate[EXPOSED] = infections - rate[FALLEN_ILL];
  rate[INFECTIOUS] = rate[FALLEN_ILL] - now[INFECTIOUS] / INFECTIOUS_DAYS;
}

// parameters: the reproduction number before and after, the day of the turn, the first exposed.
// The new cases of each day come from the midpoint method.
void simulate(const double *parameters, double *cases, int days) {
  double now[GROUPS] = {PEOPLE - parameters[3], parameters[3], 0, 0}, h = 1.0 / STEPS_PER_DAY;
  for (int day = 0; day < days; day++) {
    now[FALLEN_ILL] = 0;
    for (int step = 0; step < STEPS_PER_DAY; step++) {
      double rate[GROUPS], middle[GROUPS];
      change(parameters, day + step * h, now, rate);
      for (int i = 0; i < GROUPS; i++) middle[i] = now[i] + h / 2 * rate[i];
      change(parameters, day + (step + 0.5) * h, middle, rate);
      for (int i = 0; i < GROUPS; i++) now[i] += h * rate[i];
    }
    cases[day] = now[FALLEN_ILL];
  }
}
