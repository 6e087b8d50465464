// What the checks in engine/losses note in a request's ledger, and ask of it. While the ledger is
// closed they note nothing, touch none of their arguments, and find nothing.

#define _GNU_SOURCE
#include <errno.h>
#include <math.h>

#include "ledger.h"
#include "ledger_files.h"

void xad_ledger_close(Ledger *ledger) {
  free(ledger->entries);
  *ledger = (Ledger){};
}

void xad_ledger_open(Ledger *ledger, long is_shared) { *ledger = (Ledger){.is_open = true, .is_shared = is_shared}; }

// Steps: the calls that have passed on active text or bytes.

void xad_ledger_note_step(Ledger *ledger, long step, long carries) {
  if (ledger->is_open && carries) set(ledger, key_of(STEP, step), true);
}

long xad_ledger_has_step(Ledger *ledger, long step) { return ledger->is_open && get(ledger, key_of(STEP, step)); }

// Numbers: the active ones that were printed, as they would be parsed. Single precision is enough
// to tell them apart, and suits a parser of either.

static uint64_t number_key(double number) {
  float size = fabs(number);
  uint32_t bits;
  memcpy(&bits, &size, sizeof bits);
  return key_of(NUMBER, bits);
}

static void note_printed(Ledger *ledger, double number, char style, int precision) {
  char format[] = {'%', '.', '*', style, '\0'}, text[400];
  int error = errno;
  snprintf(text, sizeof text, format, precision, number);
  set(ledger, number_key(strtod(text, NULL)), true);
  errno = error;
}

// `style` is the letter of a conversion of printf, or 0 if neither it nor the precision is known.
void xad_ledger_note_number(Ledger *ledger, double number, long style, long precision) {
  if (!ledger->is_open) return;
  set(ledger, number_key(number), true);
  if (style) return note_printed(ledger, number, style, precision);
  for (int digits = 0; digits < 17; digits++) note_printed(ledger, number, 'e', digits);
  note_printed(ledger, number, 'f', 0); // A small number may be printed as zero.
}

// A C++ stream has the style and the precision in its `ios_base`.
void xad_ledger_note_streamed(Ledger *ledger, double number, const char *stream, long is_libcxx) {
  if (!ledger->is_open) return;
  const char *state = state_of(stream);
  int flags = *(const int *)(state + (is_libcxx ? 8 : 24));
  long precision = *(const long *)(state + (is_libcxx ? 16 : 8));
  xad_ledger_note_number(ledger, number, flags & 0x4 ? 'f' : flags & 0x100 ? 'e' : 'g', precision);
}

// For numbers that went out unseen.
void xad_ledger_note_any_number(Ledger *ledger) {
  if (ledger->is_open) set(ledger, key_of(ANY_NUMBER, 0), true);
}

long xad_ledger_has_number(Ledger *ledger, double number) {
  return ledger->is_open && (get(ledger, key_of(ANY_NUMBER, 0)) || get(ledger, number_key(number)));
}

static bool is_in_number(char c) { return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || (c | ' ') == 'e'; }

enum { LONGEST_NUMBER = 40 };

// Copies into `text` the active number, as it was printed, that has the character at `place`.
// Returns the character's offset in the copy, or -1 if there is no such number.
static int find_printed(Ledger *ledger, const char *place, char text[2 * LONGEST_NUMBER + 1]) {
  enum { PAGE = 4096 };
  if (!ledger->is_open || !is_in_number(*place)) return -1;
  int before = 0, error = errno;
  // It is not known where the text starts, only that the page is there.
  while (before < LONGEST_NUMBER && (uintptr_t)(place - before) % PAGE && is_in_number(place[-before - 1])) before++;
  for (; before >= 0; before--) {
    int length = 0;
    for (; length < before + LONGEST_NUMBER && is_in_number(place[length - before]); length++) text[length] = place[length - before];
    text[length] = '\0';
    char *end;
    double number = strtod(text, &end);
    if (end > text + before && get(ledger, number_key(number))) break;
  }
  errno = error;
  return before;
}

// The program is about to store a character in text. If that changes an active number as it was
// printed, what is left of the number is active too.
void xad_ledger_note_edit(Ledger *ledger, const char *place, long character) {
  char text[2 * LONGEST_NUMBER + 1], *end;
  int at = find_printed(ledger, place, text), error = errno;
  if (at < 0) return;
  text[at] = character;
  for (char *part = text; part; part = part == text ? text + at + 1 : NULL) {
    double number = strtod(part, &end);
    if (end != part) set(ledger, number_key(number), true);
  }
  errno = error;
}

// The program is about to take characters from text, in order to store them. From the pieces of an
// active number it can make any other. A copy that begins where the number does keeps it whole, so
// for copies the start does not count.
void xad_ledger_note_taken(Ledger *ledger, const char *place, long counts_start) {
  char text[2 * LONGEST_NUMBER + 1];
  if (find_printed(ledger, place, text) >= (counts_start ? 0 : 1)) xad_ledger_note_any_number(ledger);
}

// Hand-offs. A descriptor of -1 stands for a signal or a wait that has none, such as a sleep.

// Whether a thread of this process could be at the other end of a descriptor.
static bool may_reach_thread(long descriptor) {
  int error = errno;
  struct stat tasks;
  bool is_alone = !stat("/proc/self/task", &tasks) && tasks.st_nlink <= 3; // With "." and "..".
  File file = from_descriptor(descriptor);
  errno = error;
  return !is_alone && (descriptor < 0 || (descriptor > 2 && file.identity && !file.changed));
}

void xad_ledger_note_send(Ledger *ledger, long descriptor) {
  if (ledger->is_open && may_reach_thread(descriptor)) set(ledger, key_of(SENT, 0), true);
}

// Whether a wait could be for a thread's answer. If it names no descriptor, the send has to show that.
long xad_ledger_may_hear_thread(Ledger *ledger, long descriptor) {
  if (!ledger->is_open) return false;
  return descriptor < 0 ? get(ledger, key_of(SENT, 0)) : may_reach_thread(descriptor);
}

// Files: those that hold active text, and apart from them those that hold active bytes. `form`
// says which is meant. The fact about a file is one more than the first position that was written.

static uint64_t contents_key(long form, File file) { return key_of(CONTENTS, scramble(file.identity) + form); }

static bool is_read_here(File pipe) {
  for (int other = next_open(2, O_WRONLY); other >= 0; other = next_open(other, O_WRONLY))
    if (from_descriptor(other).identity == pipe.identity) return true;
  return false;
}

// Another process has active data, and may answer with any number in any form.
static void note_outside(Ledger *ledger) { set(ledger, key_of(OUTSIDE, 0), true); }

// The position of a FILE or a descriptor, or -1 if it has none.
long xad_ledger_position(Ledger *ledger, long handle, uint64_t value) {
  if (!ledger->is_open) return -1;
  int error = errno;
  long position = handle == C_FILE ? ftell((FILE *)value) : lseek(value, 0, SEEK_CUR);
  errno = error;
  return position;
}

static void note_file(Ledger *ledger, long form, File file, long start, bool carries) {
  if (!file.identity) return;
  long known = get(ledger, contents_key(form, file)), first = start > 0 && file.changed ? start + 1 : 1;
  if (!carries || !known || first < known) set(ledger, contents_key(form, file), carries ? first : 0);
  if (!carries || file.descriptor == 1 || file.descriptor == 2) return;
  set(ledger, key_of(ANY_FILE, form), true);
  if (file.is_socket || (file.is_pipe && !is_read_here(file))) note_outside(ledger);
}

void xad_ledger_note_process(Ledger *ledger, long carries) {
  if (!ledger->is_open || !carries || ledger->spawn_time) return;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME_COARSE, &now); // The clock that stamps files.
  ledger->spawn_time = nanoseconds(now);
  note_outside(ledger);
}

static bool file_carries(Ledger *ledger, long form, File file, long end) {
  long first = file.identity ? get(ledger, contents_key(form, file)) : 0;
  if (first && (end < 0 || end >= first)) return true;
  bool is_answer = file.is_pipe || file.is_socket
                       ? get(ledger, key_of(OUTSIDE, 0))
                       : ledger->spawn_time && file.changed >= ledger->spawn_time;
  if (is_answer) xad_ledger_note_any_number(ledger);
  return is_answer;
}

// Unless a write `replaces` the contents, one that carries nothing active changes nothing.
void xad_ledger_note_write(Ledger *ledger, long form, long handle, uint64_t value, long detail, long start,
                           long carries, long replaces) {
  if (!ledger->is_open || !(carries || replaces)) return;
  int error = errno;
  if (handle != ANY) note_file(ledger, form, identify(handle, value, detail), start, carries);
  else
    for (int each = next_open(2, O_RDONLY); each >= 0; each = next_open(each, O_RDONLY))
      note_file(ledger, form, from_descriptor(each), 0, true);
  errno = error;
}

// Whether a read that stopped at the position `end` may have met active data.
long xad_ledger_has_written(Ledger *ledger, long form, long handle, uint64_t value, long detail, long end) {
  if (!ledger->is_open || !ledger->count) return false;
  if (handle == PROCESS) return get(ledger, key_of(ANY_FILE, form));
  int error = errno;
  bool carries = file_carries(ledger, form, identify(handle, value, detail), end);
  errno = error;
  return carries;
}

// These two are apart, so that only Fortran programs need flang's runtime.
void xad_ledger_note_unit_write(Ledger *ledger, long form, long unit, long carries) {
  bool is_output = unit == 0 || unit == 6;
  if (ledger->is_open && carries && !is_output) note_file(ledger, form, from_unit(unit), 0, true);
}

long xad_ledger_has_written_unit(Ledger *ledger, long form, long unit) {
  return ledger->is_open && ledger->count && file_carries(ledger, form, from_unit(unit), -1);
}

// Caches. A key is fresh if the request stored it from an active value, and otherwise stale.

enum { GRANULE = 4 };

// The key of a fact that is one thread's own.
static uint64_t own_key(int kind, long cache, uint64_t subject) {
  return key_of(kind, scramble(scramble((uint64_t)__builtin_thread_pointer() + cache) ^ subject));
}

static uint64_t place_key(const char *place) { return key_of(FRESH_KEY, (uint64_t)place / GRANULE); }

static bool is_stale(Ledger *ledger, const char *key, long size) {
  for (long at = 0; at < size; at += GRANULE)
    if (get(ledger, place_key(key + at))) return false;
  return true;
}

void xad_ledger_note_key_stored(Ledger *ledger, const char *key, long size, long is_fresh) {
  if (!ledger->is_open) return;
  for (long at = 0; at < size; at += GRANULE) set(ledger, place_key(key + at), is_fresh);
}

// For a table that grows, or makes room for an entry.
void xad_ledger_note_keys_moved(Ledger *ledger, const char *target, const char *source, long size) {
  if (!ledger->is_open) return;
  for (long step = 0, last = (size - 1) / GRANULE * GRANULE; step < size; step += GRANULE) {
    long at = target < source ? step : last - step;
    set(ledger, place_key(target + at), get(ledger, place_key(source + at)));
  }
}

// A key may be compared long after it is loaded, so its staleness goes with its bits.
void xad_ledger_note_key_loaded(Ledger *ledger, long cache, const char *key, long size, uint64_t bits) {
  if (ledger->is_open) set(ledger, own_key(STALE_KEY, cache, bits), is_stale(ledger, key, size));
}

// The same for keys that are copied out whole, and may be doubles or floats.
void xad_ledger_note_keys_copied(Ledger *ledger, long cache, const char *keys, long size) {
  if (!ledger->is_open) return;
  for (long at = 0; at + GRANULE <= size; at += GRANULE) {
    union { double number; uint64_t bits; } key;
    float single;
    memcpy(&single, keys + at, sizeof single);
    key.number = single;
    xad_ledger_note_key_loaded(ledger, cache, keys + at, sizeof single, key.bits);
    if (at % sizeof key || at + sizeof key > size) continue;
    memcpy(&key, keys + at, sizeof key);
    xad_ledger_note_key_loaded(ledger, cache, keys + at, sizeof key, key.bits);
  }
}

void xad_ledger_forget_key(Ledger *ledger, long cache, uint64_t bits) {
  if (ledger->is_open) set(ledger, own_key(STALE_KEY, cache, bits), false);
}

long xad_ledger_is_stale_key(Ledger *ledger, long cache, uint64_t bits) {
  return ledger->is_open && get(ledger, own_key(STALE_KEY, cache, bits));
}

long xad_ledger_is_stale_memory(Ledger *ledger, const char *key, long size) {
  return ledger->is_open && size && is_stale(ledger, key, size);
}

// Whether the key that last matched was stale.
void xad_ledger_note_match(Ledger *ledger, long cache, long is_stale) {
  if (ledger->is_open) set(ledger, own_key(STALE_MATCH, cache, 0), is_stale);
}

long xad_ledger_has_stale_match(Ledger *ledger, long cache) {
  return ledger->is_open && get(ledger, own_key(STALE_MATCH, cache, 0));
}

// Messages of integers: where the request has put active floats, in memory that one may be sent from.

static uint64_t float_key(const char *place) { return key_of(FLOAT_AT, (uint64_t)place / GRANULE); }

void xad_ledger_note_floats(Ledger *ledger, const char *place, long size, long are_active) {
  if (!ledger->is_open) return;
  for (long at = 0; at < size; at += GRANULE)
    if (are_active || get(ledger, float_key(place + at))) set(ledger, float_key(place + at), are_active);
}

long xad_ledger_has_floats(Ledger *ledger, const char *place, long size) {
  for (long at = 0; ledger->is_open && at < size; at += GRANULE)
    if (get(ledger, float_key(place + at)) > 0) return true;
  return false;
}

// Bytes that have travelled as integers have the negated number of their message under that key.
void xad_ledger_note_integer_message(Ledger *ledger, const char *place, long size, long message) {
  for (long at = 0; ledger->is_open && at < size; at += GRANULE)
    set(ledger, float_key(place + at), -message);
}

// Returns the number of the message of integers in which a float has travelled, or 0.
long xad_ledger_note_float_read(Ledger *ledger, const char *place, long is_active) {
  if (!ledger->is_open) return 0;
  long known = get(ledger, float_key(place));
  if (!known && is_active) set(ledger, float_key(place), true);
  return known < 0 ? -known : 0;
}
