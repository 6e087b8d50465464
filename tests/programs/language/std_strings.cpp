// Strings beside active values, streams, and exceptions that carry messages.
#include "modes.h"
#include <iomanip>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

struct Part {
  std::string name;
  double mass;
};

// The names start short, which keeps them inside the part, and grow out of it.
static double parts(const double *x, int n) {
  std::vector<Part> all;
  for (int i = 0; i < n; i++) all.push_back({"part " + std::to_string(i), x[i] * x[0]});
  double total = 0;
  for (int round = 0; round < 3; round++)
    for (Part &part : all) {
      total += part.mass * part.mass * (part.name.size() + part.name.back()) / 100;
      part.name += round ? " of many" : "s";
      part.name.swap(all[0].name);
    }
  return total;
}

static double dictionary(const double *x, int n) {
  std::map<std::string, double> ordered{{"mass", x[0]}, {"a name that is too long to be short", x[1]}};
  std::unordered_map<std::string, double> hashed;
  for (int i = 0; i < n; i++) hashed[std::string(1 + i % 3 * 10, 'k')] += x[i] * ordered.at("mass");
  double total = hashed["k"];
  for (const auto &[name, value] : ordered) total *= value + name.size();
  return total;
}

static double streams(const double *x, int n) {
  std::ostringstream log;
  double total = 0;
  for (int i = 0; i < n; i++) {
    log << std::setw(8) << std::fixed << x[i] << ' ' << std::to_string(total) << std::endl;
    total += x[i] * x[i] * log.str().size();
  }
  double factor = x[0];
  total *= factor;
  std::string word;
  std::istringstream("factor 2.5") >> word >> factor;
  factor *= x[1];
  return total * factor * std::stod("0.01") * word.size();
}

struct OutOfRange : std::runtime_error {
  OutOfRange(double value) : runtime_error("too large: " + std::to_string(value)), value(value) {}
  double value;
};

static double guarded(const double *x, int n) {
  double total = 1;
  for (int i = 0; i < n; i++)
    if ((total *= x[i]) > 100) throw OutOfRange(total);
  return total;
}

int main() {
  CHECK(parts);
  CHECK(dictionary);
  CHECK(streams);
  CHECK(guarded);
  return verdict();
}
