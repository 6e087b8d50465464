// Where a thrown ball lands, in a wind and with air drag. How long the loop runs depends on the throw.
#include <math.h>

static const double GRAVITY = 9.81, DRAG = 0.02, HEIGHT = 2, STEP = 0.01;

// velocity: east, north and up. wind: east and north. landing: east and north of the thrower.
void throw_ball(const double *velocity, const double *wind, double *landing) {
  double at[3] = {0, 0, HEIGHT}, v[3] = {velocity[0], velocity[1], velocity[2]};
  while (at[2] > 0) {
    double air[3] = {v[0] - wind[0], v[1] - wind[1], v[2]};
    double speed = sqrt(air[0] * air[0] + air[1] * air[1] + air[2] * air[2]);
    for (int i = 0; i < 3; i++) {
      v[i] -= STEP * (DRAG * speed * air[i] + (i == 2 ? GRAVITY : 0));
      at[i] += STEP * v[i];
    }
  }
  // Going back to the moment of contact lets the derivative see the time of flight.
  for (int i = 0; i < 2; i++) landing[i] = at[i] - v[i] * at[2] / v[2];
}
