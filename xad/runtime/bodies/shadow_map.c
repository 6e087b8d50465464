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

// For each GRAIN bytes of memory, the distance to the shadow that holds their derivative. It is
// zero until the request writes them.
typedef uintptr_t Owner;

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

// The bytes of one argument, and how far it is to the caller's shadow of them.
typedef struct Binding {
  struct Binding *next;
  uintptr_t base, end, distance;
  bool is_open;  // Nothing says where the shadow ends, so it may go on past `end`.
} Binding;

// xad/rules/shadow_map.py gives it this much memory.
typedef struct {
  Zone *_Atomic zones;  // Oldest first. Where two overlap, the older one counts.
  Block *blocks;
  Binding *bindings;
  atomic_bool is_locked;
  bool has_owners;
} Map;
static_assert(sizeof(Map) <= 32);

[[noreturn]] void xad_no_memory_for_shadow(void);  // In xad/engine/tape/c_api.py.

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

bool xad_is_mapped(uintptr_t address) {
  int old_errno = errno;
  bool is_there = address >= PAGE && is_mapped(address & -PAGE);
  errno = old_errno;
  return is_there;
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

[[gnu::noinline, gnu::cold]] static Zone *add_zone(Map *map, uintptr_t address) {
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

[[gnu::noinline]] static char *mapped_shadow(Map *map, char *pointer) {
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

void xad_shadow_map_bind(Map *map, uintptr_t base, uintptr_t end, uintptr_t distance, int is_open) {
  if (base < PAGE || !distance) return;
  Binding *binding = xad_shadow_map_allocate(map, sizeof *binding);
  *binding = (Binding){map->bindings, base, end, distance, is_open};
  map->bindings = binding;
}

// The shadow `given`, or if that is null, that of an argument which is the same pointer.
char *xad_shadow_map_find_bound(Map *map, char *pointer, char *given) {
  for (Binding *binding = map->bindings; binding && !given; binding = binding->next)
    if (binding->is_open && binding->base == (uintptr_t)pointer)
      return (char *)(binding->base + binding->distance);
  return given;
}

// What is known of the pointer of an access.
enum {
  CALLERS_SHADOW = 1,  // Its shadow, if it has one, came from the caller.
  UNDECLARED = 2,      // It came from a global, so it counts as any argument that it points into.
};

typedef struct {
  Owner *start, *end;
  uintptr_t distance;  // To the shadow that the access would use, were there no other names.
  bool is_callers;
} Access;

static Access describe(Map *map, char *pointer, char *own, size_t size, int flags) {
  uintptr_t address = (uintptr_t)pointer;
  Zone *zone = zone_of(map, address);
  uintptr_t offset = address - zone->low;
  Access access = {zone->owners + offset / GRAIN, zone->owners + (offset + size + GRAIN - 1) / GRAIN,
                   (uintptr_t)(own != pointer ? own : zone->shadow + offset) - address};
  access.is_callers = flags & CALLERS_SHADOW && own != pointer && own != zone->shadow + offset;
  for (Binding *binding = flags & UNDECLARED ? map->bindings : NULL; binding; binding = binding->next) {
    if (address >= binding->end || address + size <= binding->base) continue;
    bool is_within = address >= binding->base && address + size <= binding->end;
    if (is_within) access.distance = binding->distance, access.is_callers = true;
    else if (access.distance != binding->distance) access.distance = 0;
  }
  return access;
}

// The one owner of all the bytes, where those not yet written count as the access's own; or 0.
static uintptr_t common_owner(Access access) {
  uintptr_t first = *access.start ?: access.distance;
  for (Owner *owner = access.start + 1; owner < access.end; owner++)
    if ((*owner ?: access.distance) != first) return 0;
  return first;
}

// The two functions below take the shadow that the accessing pointer has by itself, `own`, which is
// `pointer` if it has none. They give null if the bytes have their derivatives in several shadows.

// The shadow for a read is that of the last write, or else the reader's own.
[[gnu::noinline]]
char *xad_shadow_map_read(Map *map, char *pointer, char *own, size_t size, int flags) {
  if (!size) return own;
  uintptr_t distance = common_owner(describe(map, pointer, own, size, flags));
  return distance ? (char *)((uintptr_t)pointer + distance) : NULL;
}

// A write goes to the caller's shadow if it can, since that is where seeds come from and tangents
// are read. A writer that has none keeps to the shadow of the write before it.
[[gnu::noinline]]
char *xad_shadow_map_write(Map *map, char *pointer, char *own, size_t size, int flags) {
  if (!size) return own;
  Access access = describe(map, pointer, own, size, flags);
  uintptr_t distance = access.is_callers ? access.distance : common_owner(access);
  for (Owner *owner = access.start; owner < access.end; owner++) *owner = distance;
  return distance ? (char *)((uintptr_t)pointer + distance) : NULL;
}
