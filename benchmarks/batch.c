// Times __enzyme_batch at width 8 beside a plain loop, on a function with branches and exp.
// Build it with: xad-cc -O3 -march=native -fno-math-errno benchmarks/batch.c -lm
#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 8, COUNT = 1 << 13, ROUNDS = 20 };
typedef struct { double lane[WIDTH]; } Lanes;
extern int enzyme_width, enzyme_scalar, enzyme_vector, enzyme_buffer;
Lanes __enzyme_batch(void *, ...);

// A leaky neuron that fires and resets, driven by a constant current.
static double activity(double current, int steps) {
  double voltage = 0, total = 0;
  for (int i = 0; i < steps; i++) {
    if (voltage > 1) voltage = -0.5 * exp(-current);
    else voltage += 0.1 * (current - voltage + exp(2 * voltage - 1));
    total += voltage < 0 ? exp(voltage) - 1 : voltage;
  }
  return total;
}

static double currents[COUNT], looped[COUNT], batched[COUNT];
static volatile int steps = 40;

static void loop(void) {
  for (int i = 0; i < COUNT; i++) looped[i] = activity(currents[i], steps);
}

static void batch(void) {
  for (int i = 0; i < COUNT; i += WIDTH)
    *(Lanes *)(batched + i) = __enzyme_batch((void *)activity, enzyme_width, WIDTH, enzyme_buffer,
                                             sizeof(double), enzyme_vector, currents + i, enzyme_scalar, steps);
}

static double best_ns(void (*run)(void)) {
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    clock_t start = clock();
    run();
    best = fmin(best, 1e9 * (clock() - start) / CLOCKS_PER_SEC / COUNT);
  }
  return best;
}

int main(void) {
  for (int i = 0; i < COUNT; i++) currents[i] = 1.5 + sin(i * 0.37 * i);
  double plain = best_ns(loop), wide = best_ns(batch), error = 0;
  for (int i = 0; i < COUNT; i++) error = fmax(error, fabs(batched[i] - looped[i]));
  printf("per input: loop %.0f ns, batch %.0f ns, %.2fx; largest difference %.0e\n", plain, wide,
         plain / wide, error);
  return !(error < 1e-9);
}
