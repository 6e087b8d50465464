// Containers whose nodes the library links, and algorithms that allocate.
#include "modes.h"
#include <algorithm>
#include <deque>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <unordered_map>
#include <valarray>

template <class Values> static double weighed(const Values &values) {
  double total = 0, weight = 0;
  for (double value : values) total += value * sin(++weight);
  return total;
}

// Enough insertions and erasures to reach every case of rebalancing.
static double tree(const double *x, int n) {
  std::multiset<double> values;
  for (int i = 0; i < 60 * n; i++) {
    values.insert(x[i % n] + i * 37 % 101 * 1.3);
    if (i % 5 > 2) values.erase(std::next(values.begin(), i * 13 % values.size()));
  }
  double total = weighed(values);
  for (int i = 1; !values.empty(); i++) {
    total += *values.rbegin() / i;
    values.erase(std::prev(values.end(), 1 + i * 7 % values.size()));
  }
  return total / 100;
}

static double list(const double *x, int n) {
  std::list<double> one(x, x + n / 2), other(x + n / 2, x + n), none;
  one.swap(other);
  one.reverse();
  one.pop_front();
  other.sort();
  none.swap(other);
  one.splice(std::next(one.begin()), none);
  return weighed(one);
}

static double table(const double *x, int n) {
  std::unordered_map<int, double> cells;
  for (int i = 0; i < 10 * n; i++) cells[i * i % 31] += x[i % n] * x[i % 3];
  cells.erase(4);
  double total = 0;
  for (auto [key, value] : cells) total += value * value / (1 + key);
  return total;
}

static double queues(const double *x, int n) {
  std::deque<double> line;
  std::priority_queue<std::pair<double, int>> heap;
  for (int i = 0; i < 20 * n; i++) i % 2 ? line.push_back(x[i % n] * i) : line.push_front(x[i % n]);
  for (int i = 0; i < n; i++) heap.emplace(x[i] * line[i * 9], i), line.pop_front();
  double total = weighed(line);
  for (; !heap.empty(); heap.pop()) total = 0.5 * total + heap.top().first * heap.top().second;
  return total;
}

static double sorted(const double *x, int n) {
  std::vector<double> values(x, x + n);
  std::stable_sort(values.begin(), values.end(), std::greater<>());
  std::valarray<double> array(values.data(), n), roots = std::sqrt(array) * array.cshift(3);
  return weighed(roots) + roots.max();
}

int main() {
  CHECK(tree);
  CHECK(list);
  CHECK(table);
  CHECK(queues);
  CHECK(sorted);
  return verdict();
}
