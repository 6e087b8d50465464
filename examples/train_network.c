// Trains a small neural network twice, from the same start: with one gradient call for each
// sample, and with one for each batch of eight.
//
//   xad-cc -O3 -march=native -fno-math-errno examples/train_network.c -lm -o train && ./train
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <xad.h>

enum { INPUTS = 2, HIDDEN = 16, BATCH = 8, SAMPLES = 256, EPOCHS = 400 };

typedef struct {
  double first[HIDDEN][INPUTS + 1], second[HIDDEN][HIDDEN + 1], last[HIDDEN + 1];
} Network;
enum { WEIGHTS = sizeof(Network) / sizeof(double) };
typedef union { Network network; double all[WEIGHTS]; } Weights;
typedef struct { double x[INPUTS], label; } Sample;

static Sample samples[SAMPLES];

// The last weight is the bias.
static double neuron(const double *weights, const double *in, int n) {
  double sum = weights[n];
  for (int i = 0; i < n; i++) sum += weights[i] * in[i];
  return sum;
}

static double loss(const Network *network, const Sample *sample) {
  double first[HIDDEN], second[HIDDEN];
  for (int h = 0; h < HIDDEN; h++) first[h] = tanh(neuron(network->first[h], sample->x, INPUTS));
  for (int h = 0; h < HIDDEN; h++) second[h] = tanh(neuron(network->second[h], first, HIDDEN));
  double error = neuron(network->last, second, HIDDEN) - sample->label;
  return error * error;
}

static void add_gradient(const Network *network, Network *sum, const Sample *sample) {
  __enzyme_autodiff((void *)loss, enzyme_dup, network, sum, enzyme_const, sample);
}

static void one_by_one(const Network *network, Network *sum, const Sample *batch) {
  for (int s = 0; s < BATCH; s++) add_gradient(network, sum, batch + s);
}

// The lanes share the weights and the sum of the gradients, and each has its own sample.
static void all_at_once(const Network *network, Network *sum, const Sample *batch) {
  __enzyme_batch((void *)add_gradient, enzyme_width, BATCH, enzyme_scalar, network, enzyme_scalar, sum,
                 enzyme_buffer, sizeof *batch, enzyme_vector, batch);
}

static double mean_loss(const Network *network) {
  double sum = 0;
  for (int s = 0; s < SAMPLES; s++) sum += loss(network, samples + s);
  return sum / SAMPLES;
}

// Gives the loss that it ends with, and the time taken.
static double train(const char *how, void (*add)(const Network *, Network *, const Sample *), double *ms) {
  Weights weights;
  for (int i = 0; i < WEIGHTS; i++) weights.all[i] = 0.4 * sin(0.7 * i * i);
  double before = mean_loss(&weights.network);
  clock_t start = clock();
  for (int epoch = 0; epoch < EPOCHS; epoch++)
    for (int first = 0; first < SAMPLES; first += BATCH) {
      Weights gradient = {.all = {0}};
      add(&weights.network, &gradient.network, samples + first);
      for (int i = 0; i < WEIGHTS; i++) weights.all[i] -= 0.03 / BATCH * gradient.all[i];
    }
  *ms = 1e3 * (clock() - start) / CLOCKS_PER_SEC;
  double after = mean_loss(&weights.network);
  printf("%-24s loss %.4f -> %.6f in %.0f ms\n", how, before, after, *ms);
  return after;
}

int main(void) {
  for (int s = 0; s < SAMPLES; s++) {
    double a = sin(0.77 * s * s), b = cos(1.3 * s * s + 1);
    samples[s] = (Sample){{a, b}, sin(3 * a) * b};
  }
  double single_ms, batched_ms;
  double single = train("one sample per call:", one_by_one, &single_ms);
  double batched = train("eight samples per call:", all_at_once, &batched_ms);
  printf("batched gradients are %.1f times as fast\n", single_ms / batched_ms);
  return !(single < 0.01 && fabs(batched - single) < 1e-6);
}
