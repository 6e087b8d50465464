// `xad_guard_for_f` stands in for the library function `f`. Outside a call, it is just that.

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <unwind.h>

// Endings

#define EXIT(name)                                    \
  void xad_guard_for_##name(int status) {             \
    xad_guard_end("called %s(%d)", #name, status);    \
    name(status);                                     \
  }
EXIT(exit)
EXIT(_exit)
EXIT(_Exit)
EXIT(quick_exit)

// Rust's own would shut its library down first, and can be called only once.
void xad_guard_for_rust_exit(int status) { xad_guard_for_exit(status); }

void xad_guard_for_abort(void) {
  xad_guard_end("called abort()");
  abort();
}

void xad_guard_for___assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
  xad_guard_end("failed the assertion `%s` at %s:%u", condition, file, line);
  __assert_fail(condition, file, line, function);
}

// These would call `exit` from inside the C library. Only xad's own code is sent here, by name.

int xad_guard_for_vfprintf(FILE *, const char *format, va_list), xad_guard_for_fprintf(FILE *, const char *format, ...);

static void report(int code, const char *format, va_list arguments) {
  if (format) xad_guard_for_vfprintf(stderr, format, arguments);
  xad_guard_for_fprintf(stderr, "%s%s\n", code && format ? ": " : "", code ? strerror(code) : "");
}

#define REPORT_AND_EXIT(status, code)  \
  va_list arguments;                   \
  va_start(arguments);                 \
  report(code, format, arguments);     \
  va_end(arguments);                   \
  if (status) xad_guard_for_exit(status);
void xad_guard_for_error(int status, int code, const char *format, ...) { REPORT_AND_EXIT(status, code) }
void xad_guard_for_err(int status, const char *format, ...) { REPORT_AND_EXIT(status, errno) xad_guard_for_exit(0); }
void xad_guard_for_errx(int status, const char *format, ...) { REPORT_AND_EXIT(status, 0) xad_guard_for_exit(0); }

// Rust's function for a panic that was caught, without which the thread would count as panicking.
static void *(*forget_panic)(void *exception);

// Rust has printed the panic by now. Nothing would catch it, since xad compiles with panic=abort.
_Unwind_Reason_Code xad_guard_for__Unwind_RaiseException(struct _Unwind_Exception *exception) {
  const void *kind = &exception->exception_class;
  if (frame_to_leave() && !(memcmp(kind, "MOZ\0RUST", 8) && memcmp(kind, "TSUR\0ZOM", 8))) {
    if (forget_panic) forget_panic(exception);
    xad_guard_end("panicked");
  }
  return _Unwind_RaiseException(exception);
}

// Output. Code says on stderr why it ends, and a function that is run again must not print twice.

static void remember(const char *text, size_t length) {
  Frame *frame = this_thread.frame;
  if (!frame) return;
  // Rust's backtrace would push its message out.
  frame->is_in_backtrace |= length >= 16 && !memcmp(text, "stack backtrace:", 16);
  if (frame->is_in_backtrace) return;
  if (length > PRINTED) text += length - PRINTED, length = PRINTED;
  size_t kept = (size_t)frame->printed_count < PRINTED - length ? frame->printed_count : PRINTED - length;
  memmove(frame->printed, frame->printed + frame->printed_count - kept, kept);
  memcpy(frame->printed + kept, text, length);
  frame->printed_count = kept + length;
}

static void remember_formatted(const char *format, va_list arguments) {
  if (!this_thread.frame) return;
  char text[PRINTED];
  va_list copy;
  va_copy(copy, arguments);
  int length = vsnprintf(text, sizeof text, format, copy);
  va_end(copy);
  if (length > 0) remember(text, length < PRINTED ? length : PRINTED - 1);
}

static bool is_muted_descriptor(int descriptor) {
  Frame *frame = this_thread.frame;
  return frame && frame->is_muted && (descriptor == 1 || descriptor == 2);
}

// A log stays open, or is appended to. A file that the call starts afresh may be read back.
static bool is_muted(FILE *stream) {
  Frame *frame = this_thread.frame;
  if (!(frame && frame->is_muted)) return false;
  int descriptor = fileno(stream);
  if (descriptor < 0) return false;
  return descriptor <= 2 || !frame->writes_own_file || fcntl(descriptor, F_GETFL) & O_APPEND;
}

static FILE *opened(FILE *stream, const char *mode) {
  if (this_thread.frame && (*mode == 'w' || strchr(mode, '+'))) this_thread.frame->writes_own_file = true;
  return stream;
}

FILE *xad_guard_for_fopen(const char *path, const char *mode) { return opened(fopen(path, mode), mode); }
FILE *xad_guard_for_fopen64(const char *path, const char *mode) { return opened(fopen64(path, mode), mode); }
FILE *xad_guard_for_tmpfile(void) { return opened(tmpfile(), "w"); }

size_t xad_guard_for_fwrite(const void *data, size_t size, size_t count, FILE *stream) {
  if (stream == stderr) remember(data, size * count);
  return is_muted(stream) ? count : fwrite(data, size, count, stream);
}

int xad_guard_for_fputs(const char *text, FILE *stream) {
  if (stream == stderr) remember(text, strlen(text));
  return is_muted(stream) ? 1 : fputs(text, stream);
}

int xad_guard_for_fputc(int character, FILE *stream) {
  if (stream == stderr) remember(&(char){character}, 1);
  return is_muted(stream) ? (unsigned char)character : fputc(character, stream);
}

int xad_guard_for_putc(int character, FILE *stream) { return xad_guard_for_fputc(character, stream); }
int xad_guard_for_putchar(int character) { return xad_guard_for_fputc(character, stdout); }
int xad_guard_for_puts(const char *text) { return is_muted(stdout) ? 1 : puts(text); }

int xad_guard_for_vfprintf(FILE *stream, const char *format, va_list arguments) {
  if (stream == stderr) remember_formatted(format, arguments);
  return is_muted(stream) ? vsnprintf(0, 0, format, arguments) : vfprintf(stream, format, arguments);
}

int xad_guard_for_vprintf(const char *format, va_list arguments) { return xad_guard_for_vfprintf(stdout, format, arguments); }

static int print_to_descriptor(int descriptor, const char *format, va_list arguments) {
  if (descriptor == 2) remember_formatted(format, arguments);
  return is_muted_descriptor(descriptor) ? vsnprintf(0, 0, format, arguments) : vdprintf(descriptor, format, arguments);
}

int __vfprintf_chk(FILE *, int level, const char *format, va_list);

int xad_guard_for___vfprintf_chk(FILE *stream, int level, const char *format, va_list arguments) {
  if (stream == stderr) remember_formatted(format, arguments);
  return is_muted(stream) ? vsnprintf(0, 0, format, arguments) : __vfprintf_chk(stream, level, format, arguments);
}

#define PASSING_ON(print, ...)                   \
  {                                              \
    va_list arguments;                           \
    va_start(arguments);                         \
    int length = print(__VA_ARGS__, arguments);  \
    va_end(arguments);                           \
    return length;                               \
  }
int xad_guard_for_printf(const char *format, ...) PASSING_ON(xad_guard_for_vprintf, format)
int xad_guard_for_fprintf(FILE *stream, const char *format, ...) PASSING_ON(xad_guard_for_vfprintf, stream, format)
int xad_guard_for_dprintf(int descriptor, const char *format, ...) PASSING_ON(print_to_descriptor, descriptor, format)
int xad_guard_for___printf_chk(int level, const char *format, ...) PASSING_ON(xad_guard_for___vfprintf_chk, stdout, level, format)
int xad_guard_for___fprintf_chk(FILE *stream, int level, const char *format, ...) PASSING_ON(xad_guard_for___vfprintf_chk, stream, level, format)

void xad_guard_for_perror(const char *text) {
  bool has_text = text && *text;
  xad_guard_for_fprintf(stderr, "%s%s%s\n", has_text ? text : "", has_text ? ": " : "", strerror(errno));
}

ssize_t xad_guard_for_write(int descriptor, const void *data, size_t size) {
  if (descriptor == 2) remember(data, size);
  return is_muted_descriptor(descriptor) ? (ssize_t)size : write(descriptor, data, size);
}
