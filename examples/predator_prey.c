// The Lotka-Volterra model of hares and lynxes, and how far it is from yearly counts of both.
// This is ordinary C: nothing in it knows that it will be differentiated.
#include <math.h>

enum { STEPS_PER_YEAR = 50 };

// rates: births of hares, hares taken per lynx, deaths of lynxes, lynxes born per hare.
static void growth(const double *rates, const double *animals, double *change) {
  double hares = animals[0], lynxes = animals[1];
  change[0] = hares * (rates[0] - rates[1] * lynxes);
  change[1] = lynxes * (rates[3] * hares - rates[2]);
}

// One step of the classical Runge-Kutta method, in place.
static void step(const double *rates, double *animals, double h) {
  static const double reach[4] = {0, 0.5, 0.5, 1}, weight[4] = {1, 2, 2, 1};
  double slope[2] = {0, 0}, mean[2] = {0, 0};
  for (int stage = 0; stage < 4; stage++) {
    double trial[2];
    for (int i = 0; i < 2; i++) trial[i] = animals[i] + reach[stage] * h * slope[i];
    growth(rates, trial, slope);
    for (int i = 0; i < 2; i++) mean[i] += weight[stage] / 6 * slope[i];
  }
  for (int i = 0; i < 2; i++) animals[i] += h * mean[i];
}

// parameters: the four rates, then the first year's hares and lynxes.
void simulate(const double *parameters, double counts[][2], int years) {
  double animals[2] = {parameters[4], parameters[5]};
  for (int year = 0; year < years; year++) {
    counts[year][0] = animals[0];
    counts[year][1] = animals[1];
    for (int i = 0; i < STEPS_PER_YEAR; i++) step(parameters, animals, 1.0 / STEPS_PER_YEAR);
  }
}

// The mean squared error of the logarithms. Fitting the parameters' logarithms keeps them positive.
double misfit(const double *log_parameters, const double observed[][2], int years) {
  double parameters[6], counts[years][2], total = 0;
  for (int i = 0; i < 6; i++) parameters[i] = exp(log_parameters[i]);
  simulate(parameters, counts, years);
  for (int year = 0; year < years; year++)
    for (int i = 0; i < 2; i++) total += pow(log(counts[year][i] / observed[year][i]), 2);
  return total / (2 * years);
}
