// Tells which file, pipe or stream buffer a handle stands for.

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

// As in rules/channels.py.
enum { DESCRIPTOR, C_FILE, STREAM, STREAM_BUFFER, DESCRIPTOR_POINTER, PATH, ENVIRONMENT, ANY, PROCESS, MEMORY };

typedef struct {
  uint64_t identity; // The same for every handle of one file, or 0 if nothing written comes back.
  int descriptor;    // Or -1.
  bool is_pipe, is_socket;
  long changed; // When a regular file was last written, in nanoseconds.
} File;

static inline long nanoseconds(struct timespec time) { return time.tv_sec * 1000000000 + time.tv_nsec; }

static inline File in_memory(uint64_t address) { return (File){address, -1}; }

static File from_status(const struct stat *status, int descriptor) {
  if (S_ISCHR(status->st_mode)) return in_memory(0); // A terminal, or /dev/null.
  return (File){scramble(status->st_dev) ^ status->st_ino, descriptor, S_ISFIFO(status->st_mode),
                S_ISSOCK(status->st_mode), S_ISREG(status->st_mode) ? nanoseconds(status->st_mtim) : 0};
}

static File from_descriptor(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) ? in_memory(0) : from_status(&status, descriptor);
}

static File from_path(const char *text, size_t length) {
  char path[4096];
  struct stat status;
  if (length >= sizeof path) return in_memory(0);
  memcpy(path, text, length);
  path[length] = '\0';
  return stat(path, &status) ? in_memory(0) : from_status(&status, -1);
}

static File from_c_file(FILE *file) {
  if (!file) return in_memory(0);
  int descriptor = fileno(file);
  return descriptor < 0 ? in_memory(MEMORY) : from_descriptor(descriptor);
}

// The C++ libraries' layouts, which their ABIs fix.

enum { LIBSTDCXX_BUFFER = 232, LIBCXX_BUFFER = 40, LIBSTDCXX_FILE = 104, LIBCXX_FILE = 120 };

// The mangled name of a polymorphic object's class.
static inline const char *class_of(const void *object) {
  const char *const *type = (*(const char *const *const *const *)object)[-1];
  return type ? type[1] : "";
}

// A stream's `basic_ios`, which is its virtual base.
static inline const char *state_of(const char *stream) { return stream + (*(const long *const *)stream)[-3]; }

static File from_stream_buffer(const char *buffer, bool is_libcxx) {
  if (!buffer || !strstr(class_of(buffer), "13basic_filebuf")) return in_memory((uint64_t)buffer);
  return from_c_file(*(FILE *const *)(buffer + (is_libcxx ? LIBCXX_FILE : LIBSTDCXX_FILE)));
}

// `detail` is the length of a path, or for a stream whether it is libc++'s.
static File identify(int handle, uint64_t value, long detail) {
  const char *pointer = (const char *)value;
  switch (handle) {
  case DESCRIPTOR: return from_descriptor(value);
  case C_FILE: return from_c_file((FILE *)pointer);
  case STREAM:
    pointer = *(const char *const *)(state_of(pointer) + (detail ? LIBCXX_BUFFER : LIBSTDCXX_BUFFER));
    [[fallthrough]];
  case STREAM_BUFFER: return from_stream_buffer(pointer, detail);
  case DESCRIPTOR_POINTER: return from_descriptor(*(const int *)pointer);
  case PATH: return from_path(pointer, detail);
  default: return in_memory(handle);
  }
}

// The next descriptor after `last` that is open for more than the access mode `excluded`, or -1.
// A new descriptor is the lowest that is free, so a long gap is taken for the end.
static int next_open(int last, int excluded) {
  for (int descriptor = last + 1; descriptor <= last + 16; descriptor++) {
    int flags = fcntl(descriptor, F_GETFL);
    if (flags < 0) continue;
    if ((flags & O_ACCMODE) != excluded) return descriptor;
    last = descriptor;
  }
  return -1;
}

// flang's runtime knows the name of the file that a unit is connected to.

void *_FortranAioBeginInquireUnit(int unit, const char *source, int line);
bool _FortranAioInquireCharacter(void *cookie, uint64_t keyword, char *result, size_t length);
int _FortranAioEndIoStatement(void *cookie);

static File from_unit(int unit) {
  uint64_t keyword = 1;
  for (const char *letter = "NAME"; *letter; letter++) keyword = 26 * keyword + (*letter - 'A');
  char name[1024];
  size_t length = sizeof name;
  memset(name, ' ', length);
  void *cookie = _FortranAioBeginInquireUnit(unit, NULL, 0);
  _FortranAioInquireCharacter(cookie, keyword, name, length);
  _FortranAioEndIoStatement(cookie);
  while (length && name[length - 1] == ' ') length--;
  return length ? from_path(name, length) : in_memory(scramble(unit) + 1); // A scratch file has no name.
}
