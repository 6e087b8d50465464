// C++ with exceptions, virtual calls, static constructors and containers.
#include <cstdio>
#include <functional>
#include <memory>
#include <stdexcept>
#include <vector>

struct Noisy {
  const char *name;
  explicit Noisy(const char *name);
  ~Noisy();
};
Noisy::Noisy(const char *name) : name(name) { std::printf("make %s\n", name); }
Noisy::~Noisy() { std::printf("drop %s\n", name); }
static Noisy global("global");

struct Shape {
  virtual double area() const = 0;
  virtual ~Shape() = default;
};
struct Named {
  virtual const char *name() const { return "nameless"; }
};
struct Square : Named, virtual Shape {
  double side = 3;
  double area() const override { return side * side; }
  const char *name() const override { return "square"; }
};

[[gnu::noinline]] static int checked(int n) {
  Noisy local("local");
  if (n == 2) throw std::range_error("two");
  if (n == 3) throw n;
  return n;
}

int main() {
  static Noisy once("once");
  std::vector<std::unique_ptr<Shape>> shapes;
  shapes.push_back(std::make_unique<Square>());
  auto member = &Shape::area;
  std::printf("%s %g\n", dynamic_cast<Named &>(*shapes[0]).name(), (*shapes[0].*member)());

  std::function<int(int)> call = checked;
  for (int n = 0; n < 5; n++) {
    int value = -1;
    try {
      if (n) value = call(n);
    } catch (const std::exception &error) {
      std::printf("caught %s\n", error.what());
    } catch (...) {
      value = 30;
    }
    std::printf("%d\n", value);
  }
}
