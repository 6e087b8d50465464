// Active values that go through text, files and pipes, and code that only logs or saves them.
#define _GNU_SOURCE
#include "cases.h"
#include <fcntl.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <unistd.h>

static double copied_text(const double *x, int n) {
  char first[64], second[64];
  sprintf(first, "%.4f", x[0] * x[1]);
  strcpy(second, first);
  char *copy = strdup(second);
  double y = 0;
  sscanf(copy, "%lf", &y); // LOST: copied_text
  free(copy);
  return x[2] * y;
}

static double edited(const double *x, int n) {
  char text[64];
  sprintf(text, "%.6f", x[0] * x[1] + 1);
  strchr(text, '.')[3] = '\0';
  return x[2] * atof(text); // LOST: edited
}

static double rescaled(const double *x, int n) {
  char text[64], digits[64], *end = digits;
  sprintf(text, "%.6f", x[0] * x[1] + 1);
  for (char *c = text; *c; c++)
    if (*c != '.') *end++ = *c;
  *end = '\0';
  return x[2] * atof(digits); // LOST: rescaled
}

static double text_file(const double *x, int n) {
  char line[64];
  FILE *file = fopen("deck.txt", "w");
  for (int i = 0; i < n; i++) fprintf(file, "%g\n", x[i] * x[i]);
  fclose(file);
  double sum = x[0];
  for (file = fopen("./deck.txt", "r"); fgets(line, sizeof line, file);) sum += atof(line); // LOST: text_file
  fclose(file);
  return sum;
}

static double piped(const double *x, int n) {
  int ends[2];
  struct { int count; double value; } sent = {n, x[0] * x[1]}, received;
  if (pipe(ends) || write(ends[1], &sent, sizeof sent) < 0) abort();
  if (read(ends[0], &received, sizeof received) < 0) abort(); // LOST: piped
  return x[0] + received.value;
}

static double mapped(const double *x, int n) {
  int file = open("mapped.bin", O_RDWR | O_CREAT, 0600);
  if (write(file, x, n * sizeof *x) < 0) abort();
  const double *again = mmap(NULL, n * sizeof *x, PROT_READ, MAP_SHARED, file, 0);
  return x[0] * again[1]; // LOST: mapped
}

static double other_process(const double *x, int n) {
  FILE *file = fopen("question.txt", "w");
  fprintf(file, "%.17g\n", x[0]);
  fclose(file);
  if (system("sed 's/^/1/' question.txt > answer.txt")) abort();
  double answer = 0;
  file = fopen("answer.txt", "r");
  if (fscanf(file, "%lf", &answer) != 1) abort(); // LOST: other_process
  fclose(file);
  return x[0] * answer;
}

static double environment(const double *x, int n) {
  char text[32];
  snprintf(text, sizeof text, "%a", x[0]);
  setenv("LOST_VALUE", text, 1);
  return x[1] * strtof(getenv("LOST_VALUE"), NULL); // LOST: environment
}

static double memory_file(const double *x, int n) {
  char *text;
  size_t length;
  FILE *file = open_memstream(&text, &length);
  fprintf(file, "%.17g", x[0]);
  fclose(file);
  return x[1] * strtod(text, NULL); // LOST: memory_file
}

static double forked(const double *x, int n) {
  int ends[2];
  double y = 0;
  if (pipe(ends)) abort();
  if (!fork()) y = sin(x[0]), _exit(write(ends[1], &y, sizeof y) < 0);
  if (read(ends[0], &y, sizeof y) < 0) abort(); // LOST: forked
  return x[1] * y;
}

static double in_hexadecimal(const double *x, int n) {
  union { double number; unsigned long bits; } out = {x[0] * x[1]}, in;
  char *text;
  if (asprintf(&text, "%lx", out.bits) < 0) abort();
  in.bits = strtoul(text, NULL, 16); // LOST: in_hexadecimal
  free(text);
  return x[1] * in.number;
}

static double own_parser(const double *x, int n) {
  char text[32];
  double y = 0;
  snprintf(text, sizeof text, "%.12f", x[0]);
  for (char *c = text; *c; c++)
    if (*c != '.') y = 10 * y + (*c - '0'); // LOST: own_parser
  return x[1] * y * 1e-12;
}

static void format(char *text, const char *how, ...) {
  va_list items;
  va_start(items, how);
  vsprintf(text, how, items);
  va_end(items);
}

static double own_printf(const double *x, int n) {
  char text[64];
  format(text, "%.10e", x[0]);
  return x[1] * strtod(text, NULL); // LOST: own_printf
}

static FILE *journal, *settings;

static void note(const char *how, ...) {
  va_list items;
  va_start(items, how);
  vfprintf(journal, how, items);
  va_end(items);
}

// One buffer serves for both, and the number that is logged is the one that is read.
static double logs_and_reads(const double *x, int n) {
  char line[64];
  double sum = 0, gain, state[INPUTS];
  for (int i = 0; i < n; i++) {
    rewind(settings);
    if (fscanf(settings, "%lf", &gain) != 1 || !fgets(line, sizeof line, settings)) abort();
    sum += gain * x[i] * x[0] * strtod(line, NULL) * atof(getenv("SCALE"));
    state[i] = sum;
    snprintf(line, sizeof line, "sum %.3f\n", sum);
    fputs(line, journal);
    fprintf(journal, "%g\n", gain * x[i] / x[i]);
    note("%g\n", gain * x[i] / x[i]);
    fwrite(state, sizeof *state, i + 1, journal);
  }
  return sum;
}

// What an earlier call saved is a constant, and replaces what the buffer held.
static double restarts(const double *x, int n) {
  double state[2] = {x[0] * x[1], x[2]}, sum = state[0] * state[1];
  for (int i = 0; i < n; i++) {
    FILE *start = fopen("start.bin", "rb"), *end = fopen("end.bin", "wb");
    if (fread(state, sizeof *state, 1, start) != 1) abort();
    state[1] *= state[0] * x[i];
    fwrite(state, sizeof *state, 2, end);
    fclose(start), fclose(end);
  }
  return sum + state[1];
}
SLOPE(restarts)

// The results go after the parameter, in one file.
static double appends(const double *x, int n) {
  FILE *file = fopen("start.bin", "r+b");
  double sum = 0, gain;
  for (int i = 0; i < n; i++) {
    rewind(file);
    if (fread(&gain, sizeof gain, 1, file) != 1) abort();
    sum += gain * x[i] * x[0];
    fseek(file, 0, SEEK_END);
    fwrite(&sum, sizeof sum, 1, file);
  }
  fclose(file);
  return sum;
}

int main(int argc, char **argv) {
  LOST(copied_text) LOST_FORWARD(text_file) LOST(piped) LOST(mapped) LOST(other_process)
  LOST_FORWARD(environment) LOST(memory_file) LOST(forked) LOST(own_printf)
  LOST(in_hexadecimal) LOST(own_parser) LOST(edited) LOST(rescaled)
  journal = tmpfile(), settings = tmpfile();
  fputs("1.5 0.25\n", settings);
  setenv("SCALE", "2", 1);
  FILE *start = fopen("start.bin", "wb");
  fwrite(&(double){1.25}, sizeof(double), 1, start);
  fclose(start);
  CHECK(logs_and_reads);
  CHECK(restarts);
  CHECK(restarts_slope);
  CHECK(appends);
  return verdict();
}
