// A request's ledger: a set of facts about what it has done so far, for checks that only a run
// can make. engine/losses/ledger.py makes one for each request that needs it.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  uint64_t key;
  long value; // Most facts are just true or false. One that is not in the ledger is 0.
} Entry;

typedef struct {
  Entry *entries;
  size_t capacity, count;
  long spawn_time; // When it first started a process that could see active data, or 0.
  bool is_open;   // Only in the first sweep. A loop that runs again has been checked already.
  bool is_shared; // Among the request's threads.
  bool is_locked;
} Ledger;

static inline uint64_t scramble(uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

// The key of a fact of some kind about some subject. It is never 0, which marks a free entry.
static inline uint64_t key_of(uint64_t kind, uint64_t subject) {
  return scramble(scramble(kind + 1) ^ subject) | 1;
}

static inline Entry *find(Entry *entries, size_t capacity, uint64_t key) {
  size_t index = key >> 1;
  for (;; index++) {
    Entry *entry = &entries[index & (capacity - 1)];
    if (entry->key == key || !entry->key) return entry;
  }
}

static inline void lock(Ledger *ledger) {
  if (ledger->is_shared)
    while (__atomic_test_and_set(&ledger->is_locked, __ATOMIC_ACQUIRE)) {}
}

static inline void unlock(Ledger *ledger) {
  if (ledger->is_shared) __atomic_clear(&ledger->is_locked, __ATOMIC_RELEASE);
}

static void grow(Ledger *ledger) {
  size_t capacity = 64, kept = 0;
  for (size_t i = 0; i < ledger->capacity; i++) kept += ledger->entries[i].value != 0;
  while (capacity < 4 * kept) capacity *= 2;
  Entry *entries = calloc(capacity, sizeof *entries);
  if (!entries) abort();
  ledger->count = 0;
  for (size_t i = 0; i < ledger->capacity; i++)
    if (ledger->entries[i].value) {
      *find(entries, capacity, ledger->entries[i].key) = ledger->entries[i];
      ledger->count++;
    }
  free(ledger->entries);
  ledger->entries = entries;
  ledger->capacity = capacity;
}

static long get(Ledger *ledger, uint64_t key) {
  lock(ledger);
  long value = ledger->count ? find(ledger->entries, ledger->capacity, key)->value : 0;
  unlock(ledger);
  return value;
}

static void set(Ledger *ledger, uint64_t key, long value) {
  lock(ledger);
  if (value && 2 * ledger->count >= ledger->capacity) grow(ledger);
  if (ledger->capacity) {
    Entry *entry = find(ledger->entries, ledger->capacity, key);
    if (entry->key || value) {
      ledger->count += !entry->key;
      *entry = (Entry){key, value};
    }
  }
  unlock(ledger);
}

// The kinds of fact.
enum { STEP, NUMBER, ANY_NUMBER, CONTENTS, ANY_FILE, OUTSIDE, SENT, FRESH_KEY, STALE_KEY, STALE_MATCH, FLOAT_AT };
