// Explicit dynamics of a solid on hexahedra with one integration point and hourglass control.
#include <cmath>
#include <vector>

#include "fields.h"

struct Mesh {
  int nodes, elements;
  std::vector<int> corners;
  std::vector<double> x[3], v[3], force[3], mass, volume, energy, pressure;
  double &position(int axis, int node) { return x[axis][node]; }
  const int *corners_of(int element) const { return &corners[8 * element]; }
};

static const double SIGNS[3][8] = {{-1, 1, 1, -1, -1, 1, 1, -1}, {-1, -1, 1, 1, -1, -1, 1, 1}, {-1, -1, -1, -1, 1, 1, 1, 1}};
static const double MODES[4][8] = {{1, 1, -1, -1, -1, -1, 1, 1}, {1, -1, -1, 1, -1, 1, 1, -1}, {1, -1, 1, -1, 1, -1, 1, -1}, {-1, 1, -1, 1, 1, -1, 1, -1}};

static void gather(const std::vector<double> (&field)[3], const int *corners, double local[3][8]) {
  for (int a = 0; a < 3; a++)
    for (int k = 0; k < 8; k++) local[a][k] = field[a][corners[k]];
}

// Gives the derivative of the volume by each corner, and returns the volume.
static double gradients(const double x[3][8], double b[3][8]) {
  double j[3][3], c[3][3];
  for (int a = 0; a < 3; a++)
    for (int r = 0; r < 3; r++) {
      j[a][r] = 0;
      for (int k = 0; k < 8; k++) j[a][r] += 0.125 * SIGNS[r][k] * x[a][k];
    }
  for (int a = 0; a < 3; a++)
    for (int r = 0; r < 3; r++)
      c[a][r] = j[(a + 1) % 3][(r + 1) % 3] * j[(a + 2) % 3][(r + 2) % 3] - j[(a + 1) % 3][(r + 2) % 3] * j[(a + 2) % 3][(r + 1) % 3];
  for (int a = 0; a < 3; a++)
    for (int k = 0; k < 8; k++) b[a][k] = SIGNS[0][k] * c[a][0] + SIGNS[1][k] * c[a][1] + SIGNS[2][k] * c[a][2];
  return 8 * (j[0][0] * c[0][0] + j[0][1] * c[0][1] + j[0][2] * c[0][2]);
}

static void add_stress(Mesh &mesh) {
  for (int e = 0; e < mesh.elements; e++) {
    double x[3][8], b[3][8];
    const int *corners = mesh.corners_of(e);
    gather(mesh.x, corners, x);
    gradients(x, b);
    for (int k = 0; k < 8; k++)
      for (int a = 0; a < 3; a++) mesh.force[a][corners[k]] += mesh.pressure[e] * b[a][k];
  }
}

static void add_hourglass(Mesh &mesh) {
  for (int e = 0; e < mesh.elements; e++) {
    double x[3][8], v[3][8], b[3][8], shape[4][8], f[3][8] = {};
    const int *corners = mesh.corners_of(e);
    gather(mesh.x, corners, x);
    gather(mesh.v, corners, v);
    double volume = gradients(x, b), stiffness = -0.03 * std::sqrt(volume);
    for (int m = 0; m < 4; m++) {
      double along[3] = {};
      for (int a = 0; a < 3; a++)
        for (int k = 0; k < 8; k++) along[a] += MODES[m][k] * x[a][k];
      for (int k = 0; k < 8; k++)
        shape[m][k] = MODES[m][k] - (b[0][k] * along[0] + b[1][k] * along[1] + b[2][k] * along[2]) / volume;
    }
    for (int a = 0; a < 3; a++)
      for (int m = 0; m < 4; m++) {
        double rate = 0;
        for (int k = 0; k < 8; k++) rate += shape[m][k] * v[a][k];
        for (int k = 0; k < 8; k++) f[a][k] += stiffness * rate * shape[m][k];
      }
    for (int k = 0; k < 8; k++)
      for (int a = 0; a < 3; a++) mesh.force[a][corners[k]] += f[a][k];
  }
}

static void update_state(Mesh &mesh) {
  std::vector<double> change(mesh.elements);
  for (int e = 0; e < mesh.elements; e++) {
    double x[3][8], b[3][8];
    gather(mesh.x, mesh.corners_of(e), x);
    double volume = gradients(x, b);
    if (volume <= 0) abort();
    change[e] = volume - mesh.volume[e];
    mesh.volume[e] = volume;
  }
  for (int e = 0; e < mesh.elements; e++) {
    mesh.energy[e] -= mesh.pressure[e] * change[e];
    if (mesh.energy[e] < 1e-9) mesh.energy[e] = 1e-9;
    mesh.pressure[e] = 0.4 * mesh.energy[e] / mesh.volume[e];
  }
}

static void run(Mesh *mesh, int steps, double dt) {
  for (int step = 0; step < steps; step++) {
    for (int a = 0; a < 3; a++)
      for (int i = 0; i < mesh->nodes; i++) mesh->force[a][i] = 0;
    add_stress(*mesh);
    add_hourglass(*mesh);
    for (int a = 0; a < 3; a++)
      for (int i = 0; i < mesh->nodes; i++) {
        mesh->v[a][i] += dt * mesh->force[a][i] / mesh->mass[i];
        mesh->position(a, i) += dt * mesh->v[a][i];
      }
    update_state(*mesh);
  }
}

static Mesh mesh, shadow;
static volatile int steps;

static void fill(std::vector<double> &values, std::vector<double> &adjoints, int count, double low, double high, int side = 0, int stride = 1) {
  values.resize(count), adjoints.resize(count);
  for (int i = 0; i < count; i++) values[i] = low + (high - low) * next_random() + (side ? i / stride % side : 0);
  track(values.data(), adjoints.data(), count);
}

static void setup(int scale) {
  int n = 12, side = n + 1, layers = n * scale;
  steps = 4;
  mesh.nodes = side * side * (layers + 1), mesh.elements = n * n * layers;
  for (int e = 0; e < mesh.elements; e++)
    for (int k = 0; k < 8; k++)
      mesh.corners.push_back(e % n + (SIGNS[0][k] > 0) + side * (e / n % n + (SIGNS[1][k] > 0) + side * (e / n / n + (SIGNS[2][k] > 0))));
  shadow.corners = mesh.corners;
  for (int a = 0, stride = 1; a < 3; a++, stride *= side) {
    fill(mesh.x[a], shadow.x[a], mesh.nodes, -0.1, 0.1, a < 2 ? side : layers + 1, stride);
    fill(mesh.v[a], shadow.v[a], mesh.nodes, -0.1, 0.1);
    fill(mesh.force[a], shadow.force[a], mesh.nodes, 0, 0);
  }
  fill(mesh.mass, shadow.mass, mesh.nodes, 1, 2);
  fill(mesh.volume, shadow.volume, mesh.elements, 0.95, 1.05);
  fill(mesh.energy, shadow.energy, mesh.elements, 1, 2);
  fill(mesh.pressure, shadow.pressure, mesh.elements, 0.4, 0.8);
}

static void primal(void) { run(&mesh, steps, 0.01); }
static void adjoint(void) { __enzyme_autodiff((void *)run, enzyme_dup, &mesh, &shadow, enzyme_const, steps, enzyme_const, 0.01); }
