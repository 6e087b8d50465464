// A sparse Jacobian made of many small requests: two for each point that a camera sees.
#include "fields.h"

static void rotate(const double *axis, const double *p, double *out) {
  double square = axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2];
  double angle = sqrt(square), c = cos(angle), s = sin(angle), w[3], cross[3], dot = 0;
  for (int i = 0; i < 3; i++) w[i] = axis[i] / angle, dot += w[i] * p[i];
  for (int i = 0; i < 3; i++) cross[i] = w[(i + 1) % 3] * p[(i + 2) % 3] - w[(i + 2) % 3] * p[(i + 1) % 3];
  for (int i = 0; i < 3; i++) out[i] = p[i] * c + cross[i] * s + w[i] * dot * (1 - c);
}

static void residual(const double *camera, const double *point, const double *seen, double *error) {
  double moved[3], turned[3];
  for (int i = 0; i < 3; i++) moved[i] = point[i] - camera[3 + i];
  rotate(camera, moved, turned);
  double u = turned[0] / turned[2], v = turned[1] / turned[2], r = u * u + v * v;
  double scale = camera[6] * (1 + camera[7] * r + camera[8] * r * r);
  error[0] = u * scale - seen[0];
  error[1] = v * scale - seen[1];
}

enum { CAMERAS = 50 };
static volatile int count;
static double *volatile cameras, *volatile points, *volatile seen, *volatile errors;

static void setup(int scale) {
  count = 20000 * scale;
  cameras = field(9 * CAMERAS, 0.1, 0.3);
  points = field(3 * count, 4, 6);
  errors = field(2 * count, 0, 0);
  seen = uniform(2 * count, -1, 1);
}

static void primal(void) {
  for (int i = 0; i < count; i++) residual(cameras + i % CAMERAS * 9, points + 3 * i, seen + 2 * i, errors + 2 * i);
}

static void adjoint(void) {
  double *d_cameras = shadow_of(cameras), *d_points = shadow_of(points), *d_errors = shadow_of(errors);
  for (int i = 0; i < count; i++)
    for (int row = 0; row < 2; row++) {
      int camera = i % CAMERAS * 9;
      double seed[2] = {0, 0};
      seed[row] = d_errors[2 * i + row], d_errors[2 * i + row] = 0;
      __enzyme_autodiff((void *)residual, enzyme_dup, cameras + camera, d_cameras + camera, enzyme_dup,
                        points + 3 * i, d_points + 3 * i, enzyme_const, seen + 2 * i, enzyme_dup,
                        errors + 2 * i, seed);
    }
}
