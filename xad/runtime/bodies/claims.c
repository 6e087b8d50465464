// Lets threads add to the same shadows without atomics, so that their loops can be vectorised.
//
// A thread adds to a page of shadow only while it holds that page's lock. Before each strip of a
// loop it claims all the pages that the strip will add to. If it cannot have some, or would touch
// them too thinly to repay the locking, it adds to a private *window* instead. That is a zeroed
// buffer, which is added to the real shadow later.

#include "threads.h"

#define OPAQUE __attribute__((noinline))

// The accesses of a loop that stay close together. transforms/shadow_locks.py fills in the start.
typedef struct {
  unsigned long low, high; // What this strip may touch.
  unsigned long traffic;   // How many bytes it will touch, counting each time.
  unsigned long unit;      // The size of the floats that it adds to; 0 if it does something else.
  unsigned long clashes;   // A bit for each stream of that other kind that it might meet.
  unsigned long shift;     // The answer: what to add to its addresses.
  unsigned long start, end, dirty_low, dirty_high; // The addresses that its window stands for.
  char *window;
  bool is_direct; // Whether it adds to the real shadow, under the locks of its pages.
} Stream;

enum { PAGE_BITS = 12, SLOT_BITS = 14, STRIP_TRAFFIC = 1 << 18 };

// The page locks, as a hash table of their holders. Pages that share a slot share a lock.
static void *xad_threads_owners[1 << SLOT_BITS];
// Set while one thread has, or is waiting for, every page.
static char xad_threads_gate;

// The second term keeps arrays that are a power of two apart from colliding page for page.
INLINE void **owner_of(unsigned long page) {
  return &xad_threads_owners[(page + 977 * (page >> SLOT_BITS)) % (1 << SLOT_BITS)];
}

// Takes a page's lock if it is free, and returns whether `me` now holds it.
INLINE bool try_page(unsigned long page, void *me) {
  void **owner = owner_of(page), *found = __atomic_load_n(owner, __ATOMIC_RELAXED);
  return found ? found == me : __atomic_compare_exchange_n(owner, &found, me, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
}

INLINE bool is_gate_open(void) { return !__atomic_load_n(&xad_threads_gate, __ATOMIC_SEQ_CST); }

// Locks one page. The gate is tested again afterwards, since it may have closed in between.
OPAQUE void xad_threads_hold(unsigned long address) {
  void **owner = owner_of(address >> PAGE_BITS);
  for (int tries = 0;; back_off(&tries)) {
    if (!is_gate_open() || !try_page(address >> PAGE_BITS, &tries)) continue;
    if (is_gate_open()) return;
    RELEASE(owner, 0);
  }
}

OPAQUE void xad_threads_let_go(unsigned long address) { RELEASE(owner_of(address >> PAGE_BITS), 0); }

// Keeps all other threads from adding to shadows, for code whose addresses are unknown.
void xad_threads_claim_all(void) {
  take_lock(&xad_threads_gate);
  for (int slot = 0; slot < 1 << SLOT_BITS; slot++)
    for (int tries = 0; __atomic_load_n(&xad_threads_owners[slot], __ATOMIC_SEQ_CST);) back_off(&tries);
}

void xad_threads_release_all(void) { RELEASE(&xad_threads_gate, 0); }

// Windows. Between the places that were added to may lie anything, so a zero is never written.

#define MOVE(Float)                                                                       \
  INLINE void move_##Float(Float *restrict shadow, Float *restrict window, long count) { \
    for (long n = 0; n < count; n++)                                                      \
      if (window[n] != 0) shadow[n] += window[n];                                         \
  }
MOVE(float)
MOVE(double)

// Adds a window to the real shadow, a page at a time, and frees it.
OPAQUE static void xad_threads_flush(Stream *s) {
  for (unsigned long at = s->dirty_low, count; at < s->dirty_high; at += count * s->unit) {
    unsigned long page_end = (at | ((1 << PAGE_BITS) - 1)) + 1;
    count = ((page_end < s->dirty_high ? page_end : s->dirty_high) - at + s->unit - 1) / s->unit;
    void *sums = s->window + (at - s->start);
    xad_threads_hold(at);
    s->unit == 8 ? move_double((double *)at, sums, count) : move_float((float *)at, sums, count);
    xad_threads_let_go(at);
  }
  free(s->window);
  s->window = 0;
}

INLINE unsigned long least(unsigned long a, unsigned long b) { return a < b ? a : b; }
INLINE unsigned long most(unsigned long a, unsigned long b) { return a > b ? a : b; }

// Opens a window for the strip's range, and returns whether there was memory for it. The window has
// a margin, and takes in the last one if that was near, so that later strips can mostly reuse it.
INLINE bool open_window(Stream *s) {
  unsigned long low = s->low, high = s->high, span = high - low;
  if (s->window) {
    if (s->dirty_low < high && low < s->dirty_high && most(high, s->dirty_high) - least(low, s->dirty_low) < 2 * span)
      low = least(low, s->dirty_low), high = most(high, s->dirty_high);
    xad_threads_flush(s);
  }
  unsigned long margin = span / 16;
  s->start = (low - least(low, margin)) & -64, s->end = high + margin;
  s->dirty_low = s->low, s->dirty_high = s->high;
  return (s->window = calloc(s->end - s->start, 1));
}

// Returns whether a stream's additions may wait in a window, which they may not if the strip also
// reads or stores those addresses. Flushes a window that such an access would miss.
INLINE bool may_wait(Stream *s, Stream *all, long count) {
  bool is_free = true;
  for (long n = 0; n < count; n++) {
    bool clashes = !all[n].unit && s->clashes >> least(n, 63) & 1;
    if (clashes && s->window && all[n].low < s->dirty_high && s->dirty_low < all[n].high) xad_threads_flush(s);
    if (clashes && all[n].low < s->high && s->low < all[n].high) is_free = false;
  }
  return is_free;
}

INLINE bool try_range(Stream *s, void *me) {
  for (unsigned long page = s->low >> PAGE_BITS; page <= (s->high - 1) >> PAGE_BITS; page++)
    if (!try_page(page, me)) return false;
  return true;
}

// After a strip: unlocks its pages.
OPAQUE void xad_threads_release(Stream *all, long count) {
  for (Stream *s = all; s < all + count; s++)
    for (unsigned long page = s->low >> PAGE_BITS; s->is_direct && page <= (s->high - 1) >> PAGE_BITS; page++)
      if (__atomic_load_n(owner_of(page), __ATOMIC_RELAXED) == all) RELEASE(owner_of(page), 0);
}

enum { REFUSED, GRANTED, APART };

// Before a strip: gives each stream either its pages or a window. `strips` are left, this one
// included. A strip that is REFUSED must lock for each addition. In one that is APART, nothing else
// touches what is added to.
OPAQUE long xad_threads_claim(Stream *all, long count, long strips, long may_lock) {
  bool may_open[count], is_done = true, is_apart = true;
  for (long n = 0; n < count; n++) {
    Stream *s = &all[n];
    unsigned long span = s->high - s->low;
    s->is_direct = false, s->shift = 0;
    if (!s->unit) continue;
    bool is_free = may_wait(s, all, count);
    is_apart &= is_free;
    if (s->low >= s->high || (is_free && s->window && s->start <= s->low && s->high <= s->end)) continue;
    // A window costs its span to zero and to add in, and locks cost one step for each page. Either
    // is worth having only if the traffic is in proportion.
    may_open[n] = is_free && span / 16 <= s->traffic * strips + 256;
    if (may_open[n] && (span / 4 > s->traffic + 16 || !may_lock) && open_window(s)) continue;
    s->is_direct = may_lock && span / 256 <= s->traffic + 64;
    is_done &= s->is_direct;
  }
  // Take all the locks or none, so that two threads cannot each wait for the other's.
  for (int tries = 0; is_done; back_off(&tries)) {
    long n = 0;
    if (!is_gate_open()) continue;
    while (n < count && (!all[n].is_direct || try_range(&all[n], all))) n++;
    if (n == count && is_gate_open()) break;
    xad_threads_release(all, count);
    if (n < count && may_open[n] && open_window(&all[n])) all[n].is_direct = false;
  }
  for (Stream *s = all; is_done && s < all + count; s++)
    if (s->unit && !s->is_direct && s->low < s->high) {
      s->dirty_low = least(s->dirty_low, s->low), s->dirty_high = most(s->dirty_high, s->high);
      s->shift = (unsigned long)s->window - s->start;
    }
  return !is_done ? REFUSED : is_apart ? APART : GRANTED;
}

// Returns how many iterations the next strip should have, if the last had `length`.
long xad_threads_next_strip(Stream *all, long count, long length) {
  unsigned long traffic = 1;
  for (long n = 0; n < count; n++) traffic += all[n].unit ? all[n].traffic : 0;
  return most(1, least(64 * length, length * STRIP_TRAFFIC / traffic));
}

// After the loop: flushes the windows that are still open.
OPAQUE void xad_threads_finish(Stream *all, long count) {
  for (Stream *s = all; s < all + count; s++)
    if (s->window) xad_threads_flush(s);
}
