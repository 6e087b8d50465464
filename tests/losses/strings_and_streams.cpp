// Active values that go through C++'s strings and streams, and strings inside a duplicated object.
#include "cases.h"
#include <charconv>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>
#include <vector>

static double named_number(const double *x, int) {
  std::string setting = "a name that is not short=" + std::to_string(x[0] * x[1]);
  return x[0] * std::stod(setting.substr(setting.find('=') + 1)); // LOST: named_number
}

static double two_streams(const double *x, int) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(3) << x[0] << ' ' << x[1];
  std::istringstream in(out.str());
  double y;
  in >> y; // LOST: two_streams
  return y * x[1];
}

static double binary_file(const double *x, int n) {
  std::ofstream("state.bin", std::ios::binary).write(reinterpret_cast<const char *>(x), n * sizeof *x);
  std::vector<double> again(n);
  std::ifstream("state.bin", std::ios::binary).read((char *)again.data(), n * sizeof *x); // LOST: binary_file
  return again[1] * x[0];
}

static double lines(const double *x, int) {
  std::ofstream("state.txt") << x[0] * x[1] << std::endl;
  std::ifstream in("state.txt");
  std::string line;
  std::getline(in, line);
  return x[0] * std::stof(line); // LOST: lines
}

static double appended_bytes(const double *x, int n) {
  std::string bytes;
  for (int i = 0; i < n; i++) {
    double square = x[i] * x[i];
    bytes.append(reinterpret_cast<const char *>(&square), sizeof square);
  }
  double y;
  memcpy(&y, bytes.data() + sizeof y, sizeof y); // LOST: appended_bytes
  return y * x[0];
}

static double stored_bytes(const double *x, int n) {
  std::string bytes(n * sizeof *x, '\0');
  memcpy(&bytes[0], x, bytes.size());
  const std::string copy = bytes;
  return x[0] * reinterpret_cast<const double *>(copy.data())[1]; // LOST: stored_bytes
}

static double by_iterator(const double *x, int n) {
  std::ofstream("state.bin").write(reinterpret_cast<const char *>(x), n * sizeof *x);
  std::ifstream in("state.bin");
  std::vector<char> bytes(std::istreambuf_iterator<char>(in), {}); // LOST: by_iterator
  return x[0] * reinterpret_cast<const double *>(bytes.data())[1];
}

static double characters(const double *x, int) {
  char text[32];
  double y = 0;
  std::from_chars(text, std::to_chars(text, text + sizeof text, x[0]).ptr, y); // LOST: characters
  return y * x[1];
}

static std::string option = "1.5";

// The number that is logged is also the one that is read.
static double logs_and_reads(const double *x, int n) {
  std::ofstream file("log.txt");
  std::string log;
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double first, second, same = 1.5 * x[i] / x[i];
    std::ifstream("settings.txt") >> first;
    std::istringstream(option) >> second;
    sum += first * second * std::stod(option) * x[i] * x[0];
    std::ostringstream line;
    line << same << ' ' << sum;
    log += line.str() + std::to_string(same);
    file << log << same << '\n';
  }
  return sum;
}

struct Part {
  std::string name;
  double mass;
};

struct Model {
  double stiffness;
  std::string history, name;
  std::vector<Part> parts;
  std::vector<std::string> notes;
};

static const char LONG[] = "a text that is too long to be kept inside the string";

static double evaluate(Model &model, double stretch) {
  for (int i = 0; i < 3; i++) {
    model.history += LONG;
    model.history.push_back('.');
    model.parts.push_back({i % 2 ? "short" : LONG, model.stiffness * stretch});
    model.notes.emplace_back(LONG + 20 * i);
  }
  model.history[1] = '!';
  model.name = std::string(LONG) + std::to_string(stretch);
  std::swap(model.name, model.parts[1].name);
  return model.parts[0].mass * model.parts[2].mass;
}

static void check_strings(const Model &model, Model &shadow) {
  Model plain{3, "", "", {}, {}};
  evaluate(plain, 2);
  bool is_same = model.history == plain.history && model.name == plain.name && model.notes == plain.notes;
  near("strings", 0, is_same && model.parts[1].name == plain.parts[1].name, 1, 0);
  near("shadow's own", 0, shadow.history.empty() && shadow.name == LONG, 1, 0);
  shadow.history += LONG;
  for (Part &part : shadow.parts) part.name = "", part.name += LONG;
  for (std::string &note : shadow.notes) note += LONG;
}

static void check_duplicated_strings() {
  Model model{3, "", "", {}, {}}, adjoint{0, "", LONG, {}, {}};
  near("by stretch", 0, __enzyme_autodiff((void *)evaluate, enzyme_dup, &model, &adjoint, input(2)), 36, 1e-13);
  near("by stiffness", 0, adjoint.stiffness, 24, 1e-13);
  check_strings(model, adjoint);
  Model again{3, "", "", {}, {}}, tangent{1, "", LONG, {}, {}};
  near("tangent", 0, __enzyme_fwddiff((void *)evaluate, enzyme_dup, &again, &tangent, input(2), 1.0), 60, 1e-13);
  check_strings(again, tangent);
}

int main(int argc, char **argv) {
  LOST(named_number) LOST_FORWARD(two_streams) LOST(binary_file) LOST_FORWARD(lines)
  LOST(appended_bytes) LOST_FORWARD(stored_bytes)
  LOST_FORWARD(by_iterator) LOST_FORWARD(characters)
  std::ofstream("settings.txt") << 1.5;
  CHECK(logs_and_reads);
  check_duplicated_strings();
  return verdict();
}
