// Smart pointers, type-erasing wrappers, random numbers, and work that is done once.
#include "modes.h"
#include <any>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <random>
#include <variant>

struct Link {
  double value;
  std::shared_ptr<Link> next;
  std::weak_ptr<Link> previous;
};

static double owners(const double *x, int n) {
  auto first = std::make_shared<Link>(Link{x[0]}), last = first;
  for (int i = 1; i < n; i++) last = last->next = std::shared_ptr<Link>(new Link{x[i], {}, last});
  auto total = std::make_unique<double>(0);
  for (auto link = last; link; link = link->previous.lock()) *total = sin(*total) + link->value;
  return *total;
}

static double closures(const double *x, int n) {
  double a = x[0], b = x[1], c = x[2];
  std::vector<std::function<double(double)>> steps{
      [a](double t) { return a * t; }, [&b](double t) { return b += t; },
      [a, b, c](double t) { return a + b * sin(c * t); }, static_cast<double (*)(double)>(std::cos)};
  double t = x[3];
  for (int i = 0; i < n; i++) t = steps[i % 4](t) * x[i];
  return t;
}

static double wrappers(const double *x, int n) {
  using Value = std::variant<int, double, std::pair<double, double>>;
  std::vector<Value> values{3, x[0] * x[1], std::pair(x[2], x[3])};
  std::optional<double> total;
  for (int i = 0; i < n; i++)
    total = total.value_or(x[4]) * std::visit([](auto value) -> double {
      if constexpr (std::is_class_v<decltype(value)>) return value.first / value.second;
      else return value;
    }, values[i % 3]);
  std::vector<std::any> boxes{x[5] * x[6], 7, std::array<double, 3>{x[7], 1, 2}};
  for (auto &box : boxes)
    if (auto *number = std::any_cast<double>(&box)) *total *= *number;
    else if (auto *array = std::any_cast<std::array<double, 3>>(&box)) *total += (*array)[0];
  return *total;
}

static double noisy(const double *x, int n) {
  std::mt19937 engine(7 + (std::random_device()() > 0xFFFFFFFF));
  std::normal_distribution<double> normal(x[0], x[1]);
  std::uniform_real_distribution<double> uniform(x[2], 2);
  double total = 0;
  for (int i = 0; i < n; i++) total += x[i] * normal(engine) * uniform(engine);
  return total;
}

static double once(const double *x, int n) {
  static std::mutex mutex;
  std::lock_guard<std::mutex> lock(mutex);
  static std::once_flag flag;
  static std::vector<double> weights;
  std::call_once(flag, [&] { weights.assign(n, 2.5); });
  return x[0] * x[1] * weights[3];
}

int main() {
  CHECK(owners);
  CHECK(closures);
  CHECK(wrappers);
  CHECK(noisy);
  CHECK(once);
  return verdict();
}
