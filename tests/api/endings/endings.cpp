#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <vector>

static double checked(double x) {
  if (x > 12) throw std::domain_error("too dense");
  return x;
}
static double promised(double x) noexcept { return checked(x + 1) - 1; }

struct Table {
  double one;
  explicit Table(bool is_usable) : one(1) {
    if (!is_usable) std::exit(4);
  }
};

double cube(double x) {
  static Table table(x < 10 || x > 11);
  std::vector<double> factors(3, checked(x));
  return promised(factors[0]) * factors[1] * factors[2] * table.one;
}

double in_threads(double x) {
  double parts[2];
  std::thread other([&] { parts[0] = x * checked(x); });
  if (x < 0) std::abort();
  parts[1] = x;
  other.join();
  return parts[0] * parts[1];
}
