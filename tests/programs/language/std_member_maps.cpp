// The caller's object has maps that the function may insert into, beside a vector that it fills.
#include <map>
#include <unordered_map>
#include <vector>

#include "../check.h"

struct Model {
  std::unordered_map<int, double> charges;
  std::map<int, double> scales;
  std::vector<double> history;
};

static double energy(Model *model) {
  model->history.push_back(model->charges[3] * model->scales[1]);
  return model->history.back() * model->charges[3];
}

int main() {
  Model model{{{3, 2}}, {{1, 5}}}, shadow{{{3, 0}}, {{1, 0}}};
  __enzyme_autodiff((void *)energy, &model, &shadow);
  near("charge", 3, shadow.charges[3], 20, 1e-15);
  near("scale", 1, shadow.scales[1], 4, 1e-15);
  return verdict();
}
