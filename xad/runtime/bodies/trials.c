// The memory of a trial, which runs two paths through some code and lets neither have an effect.
//
// What a path stores is kept in a table of lines, from which its loads are answered. The kernel is
// asked about each page before it is touched, so a path that would fault only fails the trial.
// xad/transforms/shortcuts writes the calls.

#include <errno.h>
#include <linux/futex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define INLINE static inline __attribute__((always_inline))
#define OPAQUE __attribute__((noinline))

typedef unsigned long Address;
typedef unsigned long Mask; // A bit for each byte of a line.

enum { LINE = 64, PAGE = 4096, FIRST_LINES = 16, PAGES = 32, WATCHES = 8, RECENT = 8 };
enum { SHORT_CUT, CURRENT };
// In place of the width of a float: an integer that has been added to, a pointer, and anything that
// is not read after the paths.
enum { COUNTER = -1, POINTER = -2, SCRATCH = -3 };

// What a path allocates has addresses from here on, which no real memory has.
static const Address IMAGINARY = 1UL << 62;
// The guess at a pointer that a skipped op returns, and at a float. rehearsal.py has them too.
static const Address GUESSED_ADDRESS = 1UL << 61;
static const double GUESSED_FLOAT = 0.75;

typedef struct {
  Address address;      // Zero for an empty slot.
  Mask written[2];      // By the short cut, and by the path that is running.
  Mask own;             // Bytes of the path's own stack and heap, which end with it.
  Mask float_starts[3]; // Where a float, a double or a long double was stored.
  Mask counters;        // Bytes of counters that have not been read since they were stored.
  Mask apart;           // Bytes in which the paths differ at the point, which an audit leaves out.
  unsigned char bytes[2][LINE];
} Line;

// A float in memory whose value on the short cut is not quite that on the general path. With a
// width of one it is a byte of a counter.
typedef struct {
  char *address;
  long width;
  char value[10], general[10];
} Patch;

typedef struct {
  long count, capacity;
  Patch items[];
} Patches;

typedef struct {
  // These are `Flag`, `Field` and `Loads` in state.py.
  bool failed, used, is_general, is_mirrored, has_skipped, is_lenient, guesses_one, is_locked;
  bool takes_norms;
  long trips, least_trips;
  double shift;
  enum { EXACT, ZEROS_LIFTED, NUDGED, TESTED_SHIFTED } loads;

  // The latest loads since a lock, by which a store is known to change nothing.
  struct { Address address; unsigned long bits; } recent[RECENT];
  unsigned recent_count;
  int watch_count;
  Address watches[WATCHES];
  Address pages[2][PAGES]; // Some that are known to be readable, and to be writable.
  Address next_block;
  long open_blocks;
  Patches *patches;
  unsigned long count, capacity;
  Line *lines;
  Line first_lines[FIRST_LINES];
} Trial;

_Static_assert(sizeof(Trial) <= 4608, "state.py allocates this much");

INLINE Mask span(Address address, unsigned long size) {
  return (size == LINE ? ~0UL : (1UL << size) - 1) << address % LINE;
}

// How much of a range lies in its first line.
INLINE unsigned long first_piece(Address address, unsigned long size) {
  unsigned long room = LINE - address % LINE;
  return size < room ? size : room;
}

// The paths run in frames below the one that holds the trial.
INLINE bool is_own(const Trial *trial, Address address) {
  bool is_stack = address < (Address)trial && address >= (Address)__builtin_frame_address(0);
  return is_stack || (address >= IMAGINARY && address < trial->next_block);
}

// Neither system call changes anything, and each reports a bad address before any other fault.
OPAQUE static bool probe(Trial *trial, Address address, bool is_write) {
  Address page = address / PAGE;
  int saved = errno;
  Address word = address & ~7UL;
  long status = is_write ? syscall(SYS_futex, word, FUTEX_WAKE_OP_PRIVATE, 0L, 0L, word,
                                   FUTEX_OP(FUTEX_OP_ADD, 0, FUTEX_OP_CMP_LT, 0))
                         : syscall(SYS_rt_sigprocmask, -1L, word, 0L, 8L);
  bool is_valid = page != 0 && (status >= 0 || (!is_write && errno == EINVAL));
  errno = saved;
  if (is_valid) trial->pages[is_write][page % PAGES] = trial->pages[0][page % PAGES] = page;
  return is_valid;
}

INLINE bool is_accessible(Trial *trial, Address address, bool is_write) {
  Address page = address / PAGE;
  return (page && trial->pages[is_write][page % PAGES] == page) || probe(trial, address, is_write);
}

// The slot that has the line, or else the empty one where it belongs.
INLINE Line *slot_of(const Trial *trial, Address line) {
  unsigned long index = line / LINE * 0x9E3779B97F4A7C15UL >> 32;
  for (;; index++) {
    Line *slot = &trial->lines[index & (trial->capacity - 1)];
    if (slot->address == line || !slot->address) return slot;
  }
}

static bool grow(Trial *trial) {
  Line *old = trial->lines, *lines = calloc(4 * trial->capacity, sizeof(Line));
  if (!lines) return false;
  unsigned long old_capacity = trial->capacity;
  trial->lines = lines;
  trial->capacity *= 4;
  for (Line *line = old; line < old + old_capacity; line++)
    if (line->address) *slot_of(trial, line->address) = *line;
  if (old != trial->first_lines) free(old);
  return true;
}

// Reads within one line. A load of stack that the path has not written fails, but a copy does not.
INLINE void read_piece(Trial *trial, Address address, unsigned char *to, unsigned long size,
                       bool is_copy) {
  Line *line = slot_of(trial, address & -LINE);
  Mask wanted = span(address, size), written = line->address ? line->written[CURRENT] & wanted : 0;
  for (int i = 0; i < trial->watch_count; i++) trial->used |= trial->watches[i] - address < size;
  if (written) line->counters &= ~wanted; // The reverse sweep may read it again, after a patch.
  memset(to, 0, size);
  if (written != wanted) {
    if (is_own(trial, address)) trial->failed |= !written && !is_copy && address < IMAGINARY;
    else if (is_accessible(trial, address, false)) memcpy(to, (void *)address, size);
    else trial->failed = true;
  }
  for (unsigned long i = 0, at = address % LINE; written && i < size; i++, at++)
    if (written >> at & 1) to[i] = line->bytes[CURRENT][at];
}

INLINE void write_piece(Trial *trial, Address address, const unsigned char *from,
                        unsigned long size, long width) {
  bool own = is_own(trial, address);
  trial->failed |= !own && !is_accessible(trial, address, true);
  trial->failed |= 4 * trial->count >= 3 * trial->capacity && !grow(trial);
  if (trial->failed) return;
  Line *line = slot_of(trial, address & -LINE);
  if (!line->address) {
    // A guarded update changes nothing.
    if (!own && trial->loads != NUDGED && !memcmp((void *)address, from, size)) return;
    *line = (Line){.address = address & -LINE};
    trial->count++;
  }
  memcpy(&line->bytes[CURRENT][address % LINE], from, size);
  line->written[CURRENT] |= span(address, size);
  line->counters &= ~span(address, size);
  if (width == COUNTER) line->counters |= span(address, size);
  if (own || width == SCRATCH) line->own |= span(address, size);
  for (unsigned long at = 0; (width == 4 || width == 8 || width == 10) && at + width <= size;
       at += width)
    line->float_starts[width / 5] |= span(address + at, 1);
}

static void read_all(Trial *trial, Address address, unsigned char *to, unsigned long size,
                     bool is_copy) {
  for (unsigned long done = 0, piece; done < size && !trial->failed; done += piece) {
    piece = first_piece(address + done, size - done);
    read_piece(trial, address + done, to + done, piece, is_copy);
  }
}

// The commonest access has code of its own, in which the size is a constant.
INLINE bool is_word(const void *pointer, unsigned long size) {
  return size == 8 && (Address)pointer % 8 == 0;
}

// As `tiny_length` in limits.py.
static void lift_zeros(unsigned char *value, unsigned long size, long width) {
  for (unsigned char *at = value; width > 0 && at < value + size; at += width) {
    if (width == 4 && *(float *)at == 0) *(float *)at = 0x1p-30f;
    if (width == 8 && *(double *)at == 0) *(double *)at = 0x1p-100;
    if (width == 10 && *(long double *)at == 0) *(long double *)at = 0x1p-100L;
  }
}

// As `nudged` in iterations.py. What the path has stored is left as it is.
static void nudge(const Trial *trial, Address address, unsigned char *value, unsigned long size,
                  long width) {
  const Line *line = slot_of(trial, address & -LINE);
  if (line->address && line->written[CURRENT] & span(address, 1)) return;
  for (unsigned char *at = value; width > 0 && at < value + size; at += width) {
    double step = 0x1p-10 / (1 + (address + (at - value)) / width % 61);
    if (width == 4) *(float *)at += step * (*(float *)at ?: 1);
    if (width == 8) *(double *)at += step * (*(double *)at ?: 1);
    if (width == 10) *(long double *)at += step * (*(long double *)at ?: 1);
  }
}

// Moves the floats that the guard tests, unless the path has overwritten them.
static void shift_tested(const Trial *trial, Address address, unsigned char *value,
                         unsigned long size, long width) {
  const Line *line = slot_of(trial, address & -LINE);
  if (line->address && line->written[CURRENT] & span(address, 1)) return;
  for (unsigned long at = 0; width > 0 && at < size; at += width) {
    bool is_tested = false;
    for (int i = 0; i < trial->watch_count; i++) is_tested |= trial->watches[i] == address + at;
    if (is_tested && width == 4) *(float *)(value + at) += trial->shift;
    if (is_tested && width == 8) *(double *)(value + at) += trial->shift;
    if (is_tested && width == 10) *(long double *)(value + at) += trial->shift;
  }
}

INLINE bool is_guessed(Address address) { return address - GUESSED_ADDRESS / 2 < GUESSED_ADDRESS; }

// Whether only an op that was skipped could have filled this memory.
static bool is_unknown(const Trial *trial, Address address) {
  const Line *line = slot_of(trial, address & -LINE);
  bool is_written = line->address && line->written[CURRENT] & span(address, 1);
  return is_guessed(address) || (is_own(trial, address) && address < IMAGINARY && !is_written);
}

static void guess(const Trial *trial, unsigned char *value, unsigned long size, long width) {
  memset(value, 0, size);
  if (width == POINTER) *(Address *)value = GUESSED_ADDRESS;
  if (width == 0) *value = trial->guesses_one;
  for (unsigned char *at = value; width > 0 && at < value + size; at += width) {
    if (width == 4) *(float *)at = GUESSED_FLOAT;
    if (width == 8) *(double *)at = GUESSED_FLOAT;
    if (width == 10) *(long double *)at = GUESSED_FLOAT;
  }
}

static void remember_load(Trial *trial, Address address, const void *value, unsigned long size) {
  typeof(*trial->recent) *load = &trial->recent[trial->recent_count++ % RECENT];
  *load = (typeof(*load)){address};
  memcpy(&load->bits, value, size);
}

// A rehearsal does not take the locks that it passes, so other threads may change memory meanwhile.
// A store of what the path itself loaded from there is known to change nothing. Returns whether it
// is one. Any other store to shared memory cannot be compared, and counts as skipped.
static bool is_idle_under_lock(Trial *trial, Address address, const void *value,
                               unsigned long size) {
  for (unsigned i = 0; i < RECENT && i < trial->recent_count && size <= 8; i++)
    if (trial->recent[i].address == address && !memcmp(&trial->recent[i].bits, value, size))
      return true;
  trial->has_skipped = true;
  trial->failed |= !trial->is_lenient;
  return false;
}

// `width` is the size of each float in the value. If it is not made of floats, it is zero or less.
OPAQUE void xad_trial_load(Trial *trial, const void *pointer, unsigned char *value,
                           unsigned long size, long width) {
  if (trial->failed) memset(value, 0, size);
  else if (trial->has_skipped && is_unknown(trial, (Address)pointer)) guess(trial, value, size, width);
  else if (is_word(pointer, size)) read_piece(trial, (Address)pointer, value, 8, false);
  else read_all(trial, (Address)pointer, value, size, false);
  if (trial->loads == ZEROS_LIFTED) lift_zeros(value, size, width);
  if (trial->loads == NUDGED) nudge(trial, (Address)pointer, value, size, width);
  if (trial->loads == TESTED_SHIFTED) shift_tested(trial, (Address)pointer, value, size, width);
  if (trial->is_locked && size <= 8) remember_load(trial, (Address)pointer, value, size);
}

OPAQUE void xad_trial_store(Trial *trial, void *pointer, const unsigned char *value,
                            unsigned long size, long width) {
  if (trial->has_skipped && is_guessed((Address)pointer)) return;
  if (trial->is_locked && !is_own(trial, (Address)pointer) &&
      is_idle_under_lock(trial, (Address)pointer, value, size)) {
    trial->failed |= !is_accessible(trial, (Address)pointer, true);
    return;
  }
  if (is_word(pointer, size)) return write_piece(trial, (Address)pointer, value, 8, width);
  for (unsigned long done = 0, piece; done < size && !trial->failed; done += piece) {
    piece = first_piece((Address)pointer + done, size - done);
    write_piece(trial, (Address)pointer + done, value + done, piece, width);
  }
}

OPAQUE void xad_trial_move(Trial *trial, char *target, const char *source, unsigned long size) {
  unsigned char *copy = malloc(size + 1);
  trial->failed |= !copy;
  read_all(trial, (Address)source, copy, size, true);
  xad_trial_store(trial, target, copy, size, 0);
  free(copy);
}

OPAQUE void xad_trial_fill(Trial *trial, char *target, int byte, unsigned long size) {
  unsigned char bytes[LINE];
  memset(bytes, byte, LINE);
  for (unsigned long done = 0; done < size && !trial->failed; done += LINE)
    xad_trial_store(trial, target + done, bytes, first_piece(0, size - done), 0);
}

OPAQUE void *xad_trial_allocate(Trial *trial, unsigned long size) {
  Address block = trial->next_block;
  trial->failed |= size >> 40 != 0;
  trial->next_block += (size % (1UL << 40) + PAGE) & -PAGE;
  trial->open_blocks++;
  return (void *)block;
}

OPAQUE void xad_trial_release(Trial *trial, void *block) {
  if (!block) return;
  trial->failed |= (Address)block < IMAGINARY;
  trial->open_blocks--;
}

// A load from this address will count as a use of the value that the guard tests.
OPAQUE void xad_trial_watch(Trial *trial, const void *address) {
  if (trial->watch_count < WATCHES) trial->watches[trial->watch_count++] = (Address)address;
}

// A derivative has a constant in place of this call. See rules/trials.py.
int xad_trial_is_varied(double value) { return 1; }

OPAQUE void xad_trial_begin(Trial *trial) {
  memset(trial->pages, 0, sizeof trial->pages);
  for (int i = 0; i < FIRST_LINES; i++) trial->first_lines[i].address = 0;
  trial->lines = trial->first_lines;
  trial->count = 0;
  trial->capacity = FIRST_LINES;
  trial->patches = nullptr;
  trial->has_skipped = trial->is_lenient = trial->guesses_one = false;
}

#define FOR_EACH_LINE(line, trial)                                                                 \
  for (Line *line = trial->lines; line < trial->lines + trial->capacity; line++)                   \
    if (line->address)

// Comes before each path.
OPAQUE void xad_trial_start(Trial *trial, int loads) {
  FOR_EACH_LINE(line, trial) line->written[CURRENT] = 0;
  trial->loads = loads;
  trial->watch_count = trial->recent_count = 0;
  trial->is_locked = false;
  trial->next_block = IMAGINARY;
  trial->open_blocks = 0;
}

// Notes that the path which has just run is the short cut. A block that it keeps fails the trial.
OPAQUE void xad_trial_keep(Trial *trial) {
  trial->failed |= trial->open_blocks != 0;
  FOR_EACH_LINE(line, trial) {
    line->written[SHORT_CUT] = line->written[CURRENT];
    memcpy(line->bytes[SHORT_CUT], line->bytes[CURRENT], LINE);
  }
}

static double float_at(const void *place, long width) {
  union { float single; double plain; long double extended; } number = {.extended = 0};
  memcpy(&number, place, width);
  return width == 4 ? number.single : width == 8 ? number.plain : (double)number.extended;
}

// As `are_close` in agreement.py.
static bool are_close(const void *first, const void *second, long width, double least) {
  double x = float_at(first, width), y = float_at(second, width);
  double relative = __builtin_fmax(width == 4 ? 1e-5 : 1e-12, least);
  return __builtin_fabs(x - y) < relative * (__builtin_fabs(x) + 0.01);
}

static bool add_patch(Trial *trial, Address address, const void *value, const void *general,
                      long width) {
  Patches *patches = trial->patches;
  long count = patches ? patches->count : 0;
  if (!patches || count == patches->capacity) {
    patches = realloc(patches, sizeof(Patches) + (2 * count + 8) * sizeof(Patch));
    if (!patches) return false;
    patches->capacity = 2 * count + 8;
    trial->patches = patches;
  }
  patches->items[count] = (Patch){(char *)address, width};
  memcpy(patches->items[count].value, value, width);
  memcpy(patches->items[count].general, general, width);
  patches->count = count + 1;
  return true;
}

// What each path leaves in a line. There is room for a float that starts near its end.
typedef unsigned char Outcomes[2][LINE + 16];

// Fills in the bytes that either path changed and that outlive it, and returns their mask.
static Mask find_outcomes(const Line *line, Outcomes after) {
  Mask changed = (line->written[SHORT_CUT] | line->written[CURRENT]) & ~line->own;
  for (int path = 0; path < 2; path++)
    for (Mask rest = changed; rest; rest &= rest - 1) {
      int at = __builtin_ctzl(rest);
      bool is_written = line->written[path] >> at & 1;
      after[path][at] = is_written ? line->bytes[path][at] : ((unsigned char *)line->address)[at];
    }
  return changed;
}

// The size of the float that was stored at this offset, or 1 for a byte of anything else.
INLINE long width_at(const Line *line, long at) {
  const Mask *starts = line->float_starts;
  return starts[2] >> at & 1 ? 10 : starts[1] >> at & 1 ? 8 : starts[0] >> at & 1 ? 4 : 1;
}

static bool line_agrees(Trial *trial, const Line *line, double slack) {
  Outcomes after = {};
  Mask changed = find_outcomes(line, after);
  for (long at = 0, width; changed && at < LINE; at += width) {
    width = width_at(line, at);
    const unsigned char *wanted = after[SHORT_CUT] + at, *given = after[CURRENT] + at;
    if (width == 1 ? *wanted == *given : !memcmp(wanted, given, width)) continue;
    bool can_patch = width == 1 ? line->counters >> at & 1 : are_close(wanted, given, width, slack);
    if (!can_patch || !add_patch(trial, line->address + at, wanted, given, width)) return false;
  }
  return true;
}

// The general path's float at this offset less the short cut's. It is zero for rounding, and for
// anything but a float.
static double gap_at(Outcomes after, long at, long width) {
  const unsigned char *wanted = after[SHORT_CUT] + at, *given = after[CURRENT] + at;
  if (width == 1 || !memcmp(wanted, given, width) || are_close(wanted, given, width, 0)) return 0;
  return float_at(given, width) - float_at(wanted, width);
}

// Starts an audit, just after the general path has run at the point. Marks the floats in which the
// paths differ. Returns false if the short cut stored one of them, since that is a jump and not
// workspace that the short cut had no use for.
OPAQUE int xad_trial_set_apart(Trial *trial) {
  bool has_jump = false;
  FOR_EACH_LINE(line, trial) {
    Outcomes after = {};
    Mask changed = trial->failed ? 0 : find_outcomes(line, after);
    line->apart = 0;
    for (long at = 0; changed && at < LINE; at += width_at(line, at))
      if (gap_at(after, at, width_at(line, at)) != 0) line->apart |= 1UL << at;
    has_jump |= (line->apart & line->written[SHORT_CUT]) != 0;
  }
  return !has_jump;
}

// A weighted sum of the gaps between the floats that the two paths leave in memory. Unequal weights
// keep equal and opposite gaps from cancelling.
OPAQUE double xad_trial_gap(Trial *trial) {
  double total = 0;
  FOR_EACH_LINE(line, trial) {
    Outcomes after = {};
    Mask changed = trial->failed ? 0 : find_outcomes(line, after);
    for (long at = 0; changed && at < LINE; at += width_at(line, at))
      if (!(line->apart >> at & 1))
        total += gap_at(after, at, width_at(line, at)) * (1 + (line->address + at) / 4 % 61 / 61.0);
  }
  return total;
}

// Whether the path that has just run leaves memory as the short cut does, but for rounding, a
// relative `slack`, and counters.
OPAQUE int xad_trial_agrees(Trial *trial, double slack) {
  if (trial->patches) trial->patches->count = 0;
  if (trial->failed || trial->open_blocks) return false;
  FOR_EACH_LINE(line, trial) if (!line_agrees(trial, line, slack)) return false;
  return true;
}

// Gives what `xad_trial_restore` takes, or zero if there is nothing to restore.
OPAQUE long xad_trial_end(Trial *trial, int is_general) {
  if (trial->lines != trial->first_lines) free(trial->lines);
  if (is_general) return (long)trial->patches;
  free(trial->patches);
  return 0;
}

// An iteration that is run again leaves its outputs alone, so they may hold later values by now.
OPAQUE void xad_trial_restore(long handle) {
  Patches *patches = (Patches *)handle;
  for (Patch *patch = patches->items; patch < patches->items + patches->count; patch++)
    if (patch->width == 1 ? *patch->address == *patch->general
                          : are_close(patch->general, patch->address, patch->width, 0))
      memcpy(patch->address, patch->value, patch->width);
  free(patches);
}

// The limit of a series from its values as a step is halved three times. Each halving divides the
// first term that is not constant by `ratio`, the next by its square, and so on.
static double richardson(double *values, int ratio) {
  for (int level = 1, factor = ratio; level < 4; level++, factor *= ratio)
    for (int i = 0; i < 4 - level; i++)
      values[i] = (factor * values[i + 1] - values[i]) / (factor - 1);
  return values[0];
}

// Samples come in pairs, at a step above the special value and at the same step below it.
enum { ABOVE, BELOW, BOTH };

// An estimate of a Taylor coefficient, from the first five pairs of samples.
static double estimate(const double *samples, double step, long power, int side) {
  double values[4];
  if (side == BELOW) step = -step;
  for (int i = 0; i < 4; i++, step /= 2, samples += 2) {
    if (side == BOTH) values[i] = (samples[ABOVE] + (power == 1 ? -1 : 1) * samples[BELOW]) / 2;
    else values[i] = power == 2 ? 2 * samples[side] - 4 * samples[side + 2] : samples[side];
    for (int k = 0; k < power; k++) values[i] /= step;
  }
  return richardson(values, side == BOTH ? 4 : 2);
}

static double rounding_of(long width) { return width == 4 ? 1e-7 : 1e-16; }

// A Taylor coefficient from the samples on one side or both, or NaN if none is found.
static double fit(const double *samples, double step, double value, long count, long width,
                  long power, int side, double tolerance) {
  const double rounding = rounding_of(width);
  double best = __builtin_nan(""), least_error = __builtin_inf();
  for (long i = 0; i + 6 <= count; i++, samples += 2, step /= 2) {
    double found = estimate(samples, step, power, side), unit = power == 1 ? step : step * step;
    double error = __builtin_fabs(found - estimate(samples + 2, step / 2, power, side));
    double size = __builtin_fabs(samples[side == BELOW]) + __builtin_fabs(samples[side != ABOVE]);
    double noise = 64 * rounding * __builtin_fabs(value) / unit;
    if (best == best && error >= least_error) break; // Rounding has taken over.
    double gap = __builtin_fabs(estimate(samples, step, 0, side));
    if (gap <= tolerance * size + noise * unit && error <= tolerance * size / unit + noise &&
        size < __builtin_inf()) {
      // Once rounding hides the error, a slope that grows without end would pass for a finite one.
      bool is_steady = error <= 0.005 * __builtin_fabs(found) || (width == 4 && side == BOTH);
      best = is_steady && __builtin_fabs(found) > error + noise ? found : 0;
      least_error = error;
    }
  }
  return best;
}

// Whether three pairs of samples in a row lie near one line through zero, far above rounding.
// The slopes must be steadier than those of x log|x| ever are.
static bool has_slope(const double *samples, double value, long count, long width) {
  for (long i = 0; i + 3 <= count; i++, samples += 2) {
    double rise = samples[ABOVE] - samples[BELOW], size = __builtin_fabs(rise);
    bool is_near = size > 1e4 * rounding_of(width) * __builtin_fabs(value);
    for (int k = 0; k < 3; k++) {
      double above = samples[2 * k + ABOVE] * (1 << k), below = samples[2 * k + BELOW] * (1 << k);
      is_near &= __builtin_fabs(above - below - rise) < 0.005 * size;
      is_near &= __builtin_fabs(above + below) < 0.1 * size;
    }
    if (is_near) return true;
  }
  return false;
}

// The first or second Taylor coefficient of the gap between two paths, which is sampled at `step`,
// at `-step`, and so on while the step is halved. It is NaN unless the gap closes smoothly, or
// infinite if there is a slope that cannot be found accurately.
// `value` is the short cut's result, and `width` the size of the floats that it was found with.
OPAQUE double xad_trial_coefficient(const double *samples, double step, double value, long count,
                                    long width, long power) {
  // At the edge of the general path's domain, one side has no numbers.
  const double *last = samples + 2 * (count - 1);
  int side = last[BELOW] != last[BELOW] ? ABOVE : last[ABOVE] != last[ABOVE] ? BELOW : BOTH;
  double tolerance = width == 4 ? 1e-3 : 1e-7;
  double found = fit(samples, step, value, count, width, power, BOTH, tolerance);
  if (found != found && side != BOTH)
    found = fit(samples, step, value, count, width, power, side, tolerance);
  // A general path that cancels several terms is noisy even at the largest steps.
  if (found != found && width > 4 && has_slope(samples, value, count, width))
    found = fit(samples, step, value, count, width, power, BOTH, 1e-5);
  bool is_missing = power == 1 && (found != found || found == 0);
  return is_missing && has_slope(samples, value, count, width) ? __builtin_inf() : found;
}
