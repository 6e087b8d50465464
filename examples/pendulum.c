// The angles of a damped pendulum, every tenth of a second. Nothing here knows of derivatives.
#include <math.h>

void swing(double length, double drag, double angle, double *angles, int n) {
  double speed = 0, h = 0.001;
  for (int i = 0; i < n; i++) {
    angles[i] = angle;
    for (int step = 0; step < 100; step++) {
      speed -= h * (9.81 / length * sin(angle) + drag * speed);
      angle += h * speed;
    }
  }
}
