// Containers whose pointers the analysis must keep apart from their numbers.
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "modes.h"

struct Layer {
  std::vector<std::vector<double>> rows;
  explicit Layer(const double *p) : rows{{p, p + 2}, {p + 2, p + 4}} {}
  virtual ~Layer() = default;
  virtual std::vector<double> apply(std::vector<double> v) const {
    return {rows[0][0] * v[0] + rows[0][1] * v[1], rows[1][0] * v[0] + rows[1][1] * v[1]};
  }
};

// A call through this has the same LLVM type as a call of `apply`.
std::function<std::shared_ptr<Layer>(const double *&)> make = [](const double *&p) {
  p += 4;
  return std::make_shared<Layer>(p - 4);
};

static double network(const double *x, int n) {
  std::map<int, std::shared_ptr<Layer>> layers;
  for (int i = 0; i < n; i += 4) layers[-i] = make(x);
  std::vector<double> v{0.3, -0.2};
  for (auto &entry : layers) v = entry.second->apply(v);
  return v[0] * v[1];
}

int main() {
  CHECK(network);
  return verdict();
}
