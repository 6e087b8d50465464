// Many small requests whose function has loops over the caller's arrays: a short chain of links.
#include "fields.h"

static void tip(int links, const double *angles, const double *lengths, double *joints) {
  joints[0] = joints[1] = joints[2] = 0;
  for (int k = 0; k < links; k++) {
    const double *from = joints + 3 * k;
    double *to = joints + 3 * k + 3, turn = from[2] + angles[k];
    to[0] = from[0] + lengths[k] * (1 - turn * turn / 2);
    to[1] = from[1] + lengths[k] * turn;
    to[2] = turn;
  }
}

static volatile int count, links;
static double *volatile angles, *volatile lengths, *volatile joints;

static void setup(int scale) {
  count = 20000 * scale, links = 5;
  angles = field(count * links, -0.1, 0.1);
  lengths = field(links, 1, 2);
  joints = field(3 * count * (links + 1), 0, 0);
}

static void primal(void) {
  for (int i = 0, n = links; i < count; i++) tip(n, angles + i * n, lengths, joints + 3 * i * (n + 1));
}

static void adjoint(void) {
  double *d_angles = shadow_of(angles), *d_lengths = shadow_of(lengths), *d_joints = shadow_of(joints);
  for (int i = 0, n = links; i < count; i++)
    __enzyme_autodiff((void *)tip, n, enzyme_dup, angles + i * n, d_angles + i * n, enzyme_dup, lengths,
                      d_lengths, enzyme_dup, joints + 3 * i * (n + 1), d_joints + 3 * i * (n + 1));
}
