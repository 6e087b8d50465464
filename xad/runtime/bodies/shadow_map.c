// A request's map from address to shadow, for memory that its caller gave no shadow.
//
// A shadow pointer must survive whatever arithmetic its primal does, and nothing says how long the
// primal's array is. So the map shadows a whole zone of the address space with one lazily zeroed
// mapping. Both ends of a zone are in pages that are not mapped, so no array crosses them.
#define _GNU_SOURCE
#include <errno.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { PAGE = 4096, GRAIN = 4, LINE = 64 };

// A zone reaches this far either way from its first pointer, so that the heap and the stack can
// grow inside it. Under a limit on address space it makes do with less.
#define USUAL_REACH ((uintptr_t)1 << 28)
#define LEAST_REACH ((uintptr_t)1 << 18)
#define END_OF_ADDRESSES (((uintptr_t)1 << 47) - PAGE)

// For each GRAIN bytes of memory: twice the distance to the shadow that holds their derivative,
// plus WRITTEN. Zero means that no access has claimed them.
typedef _Atomic intptr_t Owner;
enum { WRITTEN = 1 };

typedef struct Zone {
  struct Zone *next;
  uintptr_t low, size;
  char *shadow;
  Owner *owners;
  size_t mapped;
} Zone;

// The header of a shadow that the map allocated.
typedef struct Block {
  alignas(LINE) struct Block *next;
  struct Block **link;
} Block;

// xad/rules/shadow_map.py gives it this much memory.
typedef struct {
  Zone *_Atomic zones;  // Oldest first. Where two overlap, the older one counts.
  Block *blocks;
  atomic_bool is_locked;
  bool has_owners;
} Map;
static_assert(sizeof(Map) <= 32);

[[noreturn]] void xad_no_memory_for_shadow(void);  // In xad/tape/exports.py.

static void lock(Map *map) {
  while (atomic_exchange_explicit(&map->is_locked, true, memory_order_acquire)) sched_yield();
}

static void unlock(Map *map) { atomic_store_explicit(&map->is_locked, false, memory_order_release); }

static Zone *first_zone(Map *map) { return atomic_load_explicit(&map->zones, memory_order_acquire); }

static Zone *next_zone(Zone *zone) { return __atomic_load_n(&zone->next, __ATOMIC_ACQUIRE); }

static Zone *known_zone(Map *map, uintptr_t address) {
  Zone *zone = first_zone(map);
  while (zone && address - zone->low >= zone->size) zone = next_zone(zone);
  return zone;
}

static bool is_mapped(uintptr_t page) {
  unsigned char is_resident;
  return mincore((void *)page, PAGE, &is_resident) == 0;
}

// The kernel would put a shadow next to the program's own mappings, and every later zone there
// would then have to span it. So shadows go, if they can, to a part that programs leave empty.
static void *preferred_place(size_t size) {
  static _Atomic uintptr_t taken;
  uintptr_t part = (uintptr_t)1 << 44;
  return (void *)(2 * part + atomic_fetch_add(&taken, size) % part);
}

static bool map_zone(Zone *zone, uintptr_t page, uintptr_t reach, bool has_owners) {
  uintptr_t below = reach, above = reach;
  while (below < page && is_mapped(page - below)) below *= 2;
  while (page + above < END_OF_ADDRESSES && is_mapped(page + above)) above *= 2;
  zone->low = below < page ? page - below : 0;
  zone->size = page + above - zone->low;
  zone->mapped = zone->size + (has_owners ? zone->size / GRAIN * sizeof(Owner) : 0);
  zone->shadow = mmap(preferred_place(zone->mapped), zone->mapped, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  zone->owners = (Owner *)(zone->shadow + zone->size);
  return zone->shadow != MAP_FAILED;
}

__attribute__((noinline, cold)) static Zone *add_zone(Map *map, uintptr_t address) {
  int old_errno = errno;
  lock(map);
  Zone *zone = known_zone(map, address);
  if (!zone) {
    zone = calloc(1, sizeof *zone);
    uintptr_t reach = USUAL_REACH;
    while (zone && !map_zone(zone, address & -PAGE, reach, map->has_owners))
      if ((reach /= 32) < LEAST_REACH) xad_no_memory_for_shadow();
    if (!zone) xad_no_memory_for_shadow();
    Zone **end = (Zone **)&map->zones;
    while (*end) end = &(*end)->next;
    __atomic_store_n(end, zone, __ATOMIC_RELEASE);
  }
  unlock(map);
  errno = old_errno;
  return zone;
}

static Zone *zone_of(Map *map, uintptr_t address) {
  return known_zone(map, address) ?: add_zone(map, address);
}

__attribute__((noinline)) static char *mapped_shadow(Map *map, char *pointer) {
  uintptr_t address = (uintptr_t)pointer;
  if (address < PAGE || address >= END_OF_ADDRESSES) return pointer;  // It points at nothing.
  Zone *zone = zone_of(map, address);
  return zone->shadow + (address - zone->low);
}

void xad_shadow_map_open(Map *map, int has_owners) { *map = (Map){.has_owners = has_owners}; }

// The shadow that `pointer` was given, or if that is null, the map's.
char *xad_shadow_map_find(Map *map, char *pointer, char *given) {
  return __builtin_expect(given != NULL, true) ? given : mapped_shadow(map, pointer);
}

// Whether `shadow` is in one of the zones, and so goes when the map does.
bool xad_shadow_map_holds(Map *map, char *shadow) {
  Zone *zone = first_zone(map);
  while (zone && (uintptr_t)shadow - (uintptr_t)zone->shadow >= zone->size) zone = next_zone(zone);
  return zone != NULL;
}

// Memory for the shadow of a block that may outlive the request. The shadow will not.
void *xad_shadow_map_allocate(Map *map, size_t size) {
  Block *block = size < SIZE_MAX / 2 ? aligned_alloc(LINE, (size + 2 * LINE - 1) & -LINE) : NULL;
  if (!block) xad_no_memory_for_shadow();
  lock(map);
  *block = (Block){map->blocks, &map->blocks};
  if (block->next) block->next->link = &block->next;
  map->blocks = block;
  unlock(map);
  return block + 1;
}

void xad_shadow_map_release(Map *map, char *shadow) {
  if (!shadow || xad_shadow_map_holds(map, shadow)) return;
  Block *block = (Block *)shadow - 1;
  lock(map);
  *block->link = block->next;
  if (block->next) block->next->link = block->link;
  unlock(map);
  free(block);
}

void xad_shadow_map_wipe(Map *map) {
  for (Zone *zone = first_zone(map); zone; zone = zone->next)
    madvise(zone->shadow, zone->mapped, MADV_DONTNEED);
}

void xad_shadow_map_close(Map *map) {
  for (Zone *zone = first_zone(map), *next; zone; zone = next) {
    next = zone->next;
    munmap(zone->shadow, zone->mapped);
    free(zone);
  }
  for (Block *block = map->blocks, *next; block; block = next) {
    next = block->next;
    free(block);
  }
}

// Overlapping arguments. Two names for the same bytes may have different shadows, or none, so the
// map records which shadow owns the derivative of each value that the request has written.

typedef struct {
  Owner *start, *end;
} Owners;

static Owners owners_of(Map *map, char *pointer, size_t size) {
  Zone *zone = zone_of(map, (uintptr_t)pointer);
  uintptr_t offset = (uintptr_t)pointer - zone->low;
  return (Owners){zone->owners + offset / GRAIN, zone->owners + (offset + size + GRAIN - 1) / GRAIN};
}

static intptr_t get(Owner *owner) { return atomic_load_explicit(owner, memory_order_relaxed); }

static void set(Owner *owner, intptr_t word) {
  atomic_store_explicit(owner, word, memory_order_relaxed);
}

static intptr_t claim_for(char *pointer, char *shadow) {
  return (intptr_t)(2 * ((uintptr_t)shadow - (uintptr_t)pointer));
}

static char *claimant(char *pointer, intptr_t claim) {
  return (char *)((uintptr_t)pointer + (uintptr_t)(claim >> 1));
}

// The two functions below take the shadow that the accessing pointer has by itself, `own`, which is
// `pointer` if it has none. They give null if the bytes have their derivatives in several shadows.

// The shadow for a read is that of the last write, or else the reader's own. A reader whose shadow
// is the caller's claims the bytes, so that a later write under another name is seen there.
char *xad_shadow_map_read(Map *map, char *pointer, char *own, size_t size, int is_callers) {
  if (own == pointer) own = mapped_shadow(map, pointer), is_callers = false;
  if (!size) return own;
  Owners owners = owners_of(map, pointer, size);
  intptr_t mine = claim_for(pointer, own), first = 0;
  for (Owner *owner = owners.start; owner < owners.end; owner++) {
    intptr_t word = get(owner), claim = word & WRITTEN ? word - WRITTEN : mine;
    if (!word && is_callers) set(owner, mine);
    if (owner == owners.start) first = claim;
    if (claim != first) return NULL;
  }
  return claimant(pointer, first);
}

// A write goes to the caller's shadow if it can, since that is where seeds come from and tangents
// are read. A writer that has none uses whichever shadow has claimed the bytes, or else its own.
char *xad_shadow_map_write(Map *map, char *pointer, char *own, size_t size, int is_callers) {
  if (own == pointer) own = mapped_shadow(map, pointer), is_callers = false;
  if (!size) return own;
  Owners owners = owners_of(map, pointer, size);
  intptr_t mine = claim_for(pointer, own), first = mine;
  for (Owner *owner = owners.start; owner < owners.end && !is_callers; owner++) {
    intptr_t claim = (get(owner) & ~WRITTEN) ?: mine;
    if (owner == owners.start) first = claim;
    if (claim != first) return NULL;
  }
  for (Owner *owner = owners.start; owner < owners.end; owner++) set(owner, first + WRITTEN);
  return claimant(pointer, first);
}
