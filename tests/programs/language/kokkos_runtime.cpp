// Views that count their owners, on a miniature with the names and the layout of Kokkos's library.
// Its own bodies cannot be differentiated, so this passes only if xad's model takes their place.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

static int live_blocks;

// Returns a pointer that no analysis can follow.
static void *hidden(void *pointer) {
  asm volatile("xchg %0, %0" : "+r"(pointer)::"memory");
  return pointer;
}

namespace Kokkos {
struct HostSpace {
  void *allocate(size_t size) const;
  void deallocate(void *block, size_t size) const;
};
void *HostSpace::allocate(size_t size) const { return live_blocks++, hidden(malloc(size)); }
void HostSpace::deallocate(void *block, size_t) const { live_blocks--, free(hidden(block)); }

namespace Impl {
class SharedAllocationHeader {
public:
  void *record;
  char label[120];
};

template <class Space, class Functor> class SharedAllocationRecord;
using Record = SharedAllocationRecord<void, void>;
template <> class SharedAllocationRecord<void, void> {
public:
  virtual ~SharedAllocationRecord() = default;
  static void increment(Record *);
  static Record *decrement(Record *);
  SharedAllocationHeader *header;
  size_t size;
  void (*deleter)(Record *);
  int count = 0;
  std::string label;
};
void Record::increment(Record *record) { ((Record *)hidden(record))->count++; }
Record *Record::decrement(Record *record) {
  if (!--((Record *)hidden(record))->count) record->deleter(record);
  return record;
}
void fill_host_accessible_header_info(Record *record, SharedAllocationHeader &header, const std::string &) {
  header.record = record;
}

template <class Space> class SharedAllocationRecordCommon : public Record {
public:
  SharedAllocationRecordCommon(const Space &space, const std::string &name, size_t bytes, void (*end)(Record *)) {
    size = bytes + sizeof *header, deleter = end, label = name;
    header = (SharedAllocationHeader *)space.allocate(size);
    fill_host_accessible_header_info(this, *header, name);
  }
  ~SharedAllocationRecordCommon() { Space().deallocate(header, size); }
};
template <class Space, class Functor> class SharedAllocationRecord : public SharedAllocationRecordCommon<Space> {
  using SharedAllocationRecordCommon<Space>::SharedAllocationRecordCommon;
};
template <class Space, class Functor> void deallocate(Record *record) {
  delete static_cast<SharedAllocationRecord<Space, Functor> *>(record);
}

void hostspace_parallel_deepcopy(void *to, const void *from, long size) { memcpy(hidden(to), from, size); }
template <class T> bool has_all_zero_bits(const T &value) { return !memcmp(&value, "\0\0\0\0\0\0\0", 8); }

// Each thread's scratch for reductions.
struct HostThreadTeamData {
  double *pool_reduce() const { return pools; }
  double *pool_reduce_local() const { return own; }
  double *own, *pools;
};
struct SerialInternal {
  static SerialInternal &singleton();
  void resize_thread_team_data(size_t size);
  HostThreadTeamData data;
};
SerialInternal &SerialInternal::singleton() {
  static SerialInternal one;
  return *(SerialInternal *)hidden(&one);
}
void SerialInternal::resize_thread_team_data(size_t size) {
  data.own = data.pools = (double *)realloc(hidden(data.own), size);
}
} // namespace Impl
} // namespace Kokkos
using namespace Kokkos::Impl;

enum { N = 20 };

struct View {
  Record *record;
  double *data;
  explicit View(const char *label) {
    using Space = Kokkos::HostSpace;
    record = new SharedAllocationRecord<Space, double>({}, label, N * sizeof *data, deallocate<Space, double>);
    data = (double *)(record->header + 1);
    Record::increment(record);
  }
  View(const View &other) : record(other.record), data(other.data) { Record::increment(record); }
  View &operator=(View other) { return std::swap(record, other.record), std::swap(data, other.data), *this; }
  ~View() { Record::decrement(record); }
};

static void fill(const View &view, double value) {
  if (has_all_zero_bits(value)) memset(view.data, 0, N * sizeof value);
  else for (int i = 0; i < N; i++) view.data[i] = value;
}

// With u = 1 + x, this is N u^8. Each step frees a View that the reverse sweep reads.
static double powers(double x) {
  View u("a label that is too long to be kept in place"), start("start");
  fill(start, x);
  hostspace_parallel_deepcopy(u.data, start.data, N * sizeof x);
  for (int i = 0; i < N; i++) u.data[i] += 1;
  for (volatile int step = 0; step < 2; step = step + 1) {
    View next("next");
    for (int i = 0; i < N; i++) next.data[i] = u.data[i] * u.data[i];
    u = next;
  }
  SerialInternal &instance = SerialInternal::singleton();
  instance.resize_thread_team_data(N * sizeof x);
  for (int i = 0; i < N; i++) instance.data.pool_reduce_local()[i] = u.data[i] * u.data[i];
  double sum = 0;
  for (int i = 0; i < N; i++) sum += instance.data.pool_reduce()[N - 1 - i];
  return sum;
}

// The caller is left with a new View, and with a shadow that has as many owners.
static void replace(View &view) {
  View square("square");
  fill(square, view.data[0] * view.data[0]);
  view = square;
}

template <class Result, class... Arguments> Result __enzyme_autodiff(void *, Arguments...);
template <class Result, class... Arguments> Result __enzyme_fwddiff(void *, Arguments...);

int main() {
  bool is_right = __enzyme_autodiff<double>((void *)powers, 0.0) == 8 * N;
  is_right &= __enzyme_fwddiff<double>((void *)powers, 1.0, 1.0) == 8 * 128 * N;
  {
    View view("view"), tangent("tangent");
    fill(view, 3), fill(tangent, 1);
    __enzyme_fwddiff<void>((void *)replace, &view, &tangent);
    is_right &= view.data[1] == 9 && tangent.data[1] == 6 && view.record->label == "square";
    is_right &= view.record->count == 1 && tangent.record->count == 1;
  }
  if (!is_right || live_blocks) printf("right: %d, blocks left: %d\n", is_right, live_blocks);
  return !is_right || live_blocks;
}
