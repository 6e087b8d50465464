// The hooks that let an OpenMP team be left.
//
// Each member runs the region in a frame of its own, and so can leave it as if it had finished.
// The others must then not wait for it. So a barrier is opened by the first member to reach it,
// and everyone attends a barrier that is open; but after an ending no more are opened, and a
// member that reaches one leaves too. Any other construct that needs the whole team begins with
// a barrier.

#include <stdarg.h>

typedef struct {
  int reserved, flags, more[2];
  const char *source;
} Location;

enum { MOST_SHARED = 128, FEW_SHARED = 4 };
#define FOUR(a, n) a[n], a[n + 1], a[n + 2], a[n + 3]
#define SIXTEEN(a, n) FOUR(a, n), FOUR(a, n + 4), FOUR(a, n + 8), FOUR(a, n + 12)
#define SIXTY_FOUR(a, n) SIXTEEN(a, n), SIXTEEN(a, n + 16), SIXTEEN(a, n + 32), SIXTEEN(a, n + 48)

// guarding.py leaves the regions alone if one shares more than `MOST_SHARED` variables.
typedef void Region(int *id, int *number, ...);

enum {
  CLOSED = 1,   // A member has ended.
  DESERTED = 2, // It attends the last barrier only to be counted.
  OPENED = 4,
};

typedef struct {
  Invitation invitation;
  Location *location;
  Region *region;
  int count;
  void *shared[MOST_SHARED];
  long barriers; // `OPENED` for each that has been opened, and the two flags.
} Team;

typedef struct {
  Team *team;
  int *id, *number;
  long attended;
} Member;

void __kmpc_fork_call(Location *, int count, void *region, ...);
void __kmpc_fork_call_if(Location *, int count, void *region, int condition, void *shared);
void __kmpc_barrier(Location *, int id);
int __kmpc_global_thread_num(Location *), omp_get_num_threads(void);

static Location xad_somewhere = {0, 2, {}, ";unknown;unknown;0;0;;"};
#define HERE &xad_somewhere, __kmpc_global_thread_num(&xad_somewhere)

// A function ignores the arguments that it does not take.
static void xad_run_region(void *given) {
  Member *member = given;
  void **shared = member->team->shared;
  if (xad_guard_frame()) xad_guard_frame()->member = member;
  if (member->team->count <= FEW_SHARED)
    member->team->region(member->id, member->number, FOUR(shared, 0));
  else
    member->team->region(member->id, member->number, SIXTY_FOUR(shared, 0), SIXTY_FOUR(shared, 64));
}

static void xad_run_member(int *id, int *number, Team *team) {
  Member member = {team, id, number};
  if (!team->invitation.call) return xad_run_region(&member);
  if (xad_guard_join(team->invitation, xad_run_region, &member)) return;
  if (__atomic_fetch_or(&team->barriers, CLOSED, __ATOMIC_SEQ_CST) / OPENED == member.attended) return;
  __atomic_fetch_or(&team->barriers, DESERTED, __ATOMIC_SEQ_CST);
  __kmpc_barrier(team->location, *id);
}

void xad_hook___kmpc_fork_call(Location *location, int count, Region *region, ...) {
  Team team = {xad_guard_invite(), location, region, count};
  va_list shared;
  va_start(shared);
  for (int n = 0; n < count; n++) team.shared[n] = va_arg(shared, void *);
  va_end(shared);
  __kmpc_fork_call(location, 1, xad_run_member, &team);
  xad_guard_follow();
}

void xad_hook___kmpc_fork_call_if(Location *location, int count, Region *region, int condition, void *shared) {
  Team team = {xad_guard_invite(), location, region, count, {shared}};
  __kmpc_fork_call_if(location, 1, xad_run_member, condition, &team);
  xad_guard_follow();
}

// This thread's place in its team, if an ending may take a member from that team.
static Member *xad_member(void) {
  Frame *frame = xad_guard_frame();
  return frame && frame->member && frame->reach == THREADS && omp_get_num_threads() > 1 ? frame->member : 0;
}

void xad_hook___kmpc_barrier(Location *location, int id) {
  Member *member = xad_member();
  if (!member) return __kmpc_barrier(location, id);
  long *barriers = &member->team->barriers, seen = OPENED * member->attended;
  bool has_opened = __atomic_compare_exchange_n(barriers, &seen, seen + OPENED, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
  if (!has_opened && seen / OPENED == member->attended) xad_guard_follow();
  member->attended++;
  __kmpc_barrier(location, id);
  if (__atomic_load_n(barriers, __ATOMIC_SEQ_CST) == OPENED * member->attended + CLOSED + DESERTED) xad_guard_follow();
}

// Returns only if every member is there, and none has ended.
static void xad_gather(Location *location, int id) {
  if (xad_member()) xad_hook___kmpc_barrier(location, id);
}

#define GATHERED(result, name, parameters, arguments) \
  result name parameters;                             \
  result xad_hook_##name parameters { return xad_gather(location, id), name arguments; }
#define REDUCTION(name) \
  GATHERED(int, name, (Location *location, int id, int count, size_t size, void *data, void *combine, void *lock), (location, id, count, size, data, combine, lock))
REDUCTION(__kmpc_reduce)
REDUCTION(__kmpc_reduce_nowait)
GATHERED(void, __kmpc_copyprivate, (Location *location, int id, size_t size, void *data, void *copy, int has_it), (location, id, size, data, copy, has_it))

// A dynamic loop is ready for use again only after every member has been told that it is over.
#define DYNAMIC_LOOP(suffix, type)                                                                                   \
  void __kmpc_dispatch_init_##suffix(Location *, int id, int schedule, type first, type last, type step, type chunk); \
  int __kmpc_dispatch_next_##suffix(Location *, int id, int *is_last, type *first, type *last, type *step);          \
  static void xad_skip_loop_##suffix(void *) {                                                                       \
    type first, last, step;                                                                                          \
    while (__kmpc_dispatch_next_##suffix(HERE, &(int){}, &first, &last, &step)) {}                                   \
  }                                                                                                                  \
  void xad_hook___kmpc_dispatch_init_##suffix(Location *location, int id, int schedule, type first, type last, type step, type chunk) { \
    xad_gather(location, id);                                                                                        \
    __kmpc_dispatch_init_##suffix(location, id, schedule, first, last, step, chunk);                                 \
    xad_guard_hold(LOCK, xad_skip_loop_##suffix, xad_skip_loop_##suffix);                                            \
  }                                                                                                                  \
  int xad_hook___kmpc_dispatch_next_##suffix(Location *location, int id, int *is_last, type *first, type *last, type *step) { \
    int has_more = __kmpc_dispatch_next_##suffix(location, id, is_last, first, last, step);                          \
    if (!has_more) xad_guard_drop(xad_skip_loop_##suffix);                                                           \
    return has_more;                                                                                                 \
  }
DYNAMIC_LOOP(4, int)
DYNAMIC_LOOP(4u, unsigned)
DYNAMIC_LOOP(8, long)
DYNAMIC_LOOP(8u, unsigned long)

// Constructs that an ending has to close

void __kmpc_critical(Location *, int id, void *lock), __kmpc_end_critical(Location *, int id, void *lock);
void __kmpc_critical_with_hint(Location *, int id, void *lock, int hint);

static void xad_end_critical(void *lock) { __kmpc_end_critical(HERE, lock); }

void xad_hook___kmpc_critical(Location *location, int id, void *lock) {
  __kmpc_critical(location, id, lock), xad_guard_hold(LOCK, xad_end_critical, lock);
}

void xad_hook___kmpc_critical_with_hint(Location *location, int id, void *lock, int hint) {
  __kmpc_critical_with_hint(location, id, lock, hint), xad_guard_hold(LOCK, xad_end_critical, lock);
}

void xad_hook___kmpc_end_critical(Location *location, int id, void *lock) {
  xad_guard_drop(lock), __kmpc_end_critical(location, id, lock);
}

void __kmpc_serialized_parallel(Location *, int id), __kmpc_end_serialized_parallel(Location *, int id);

static void xad_end_serialized(void *) { __kmpc_end_serialized_parallel(HERE); }

void xad_hook___kmpc_serialized_parallel(Location *location, int id) {
  __kmpc_serialized_parallel(location, id), xad_guard_hold(LOCK, xad_end_serialized, xad_end_serialized);
}

void xad_hook___kmpc_end_serialized_parallel(Location *location, int id) {
  xad_guard_drop(xad_end_serialized), __kmpc_end_serialized_parallel(location, id);
}

void omp_set_lock(void *), omp_unset_lock(void *), omp_set_lock_(void *), omp_unset_lock_(void *);

void xad_hook_omp_set_lock(void *lock) { omp_set_lock(lock), xad_guard_hold(LOCK, omp_unset_lock, lock); }
void xad_hook_omp_unset_lock(void *lock) { xad_guard_drop(lock), omp_unset_lock(lock); }
void xad_hook_omp_set_lock_(void *lock) { omp_set_lock_(lock), xad_guard_hold(LOCK, omp_unset_lock_, lock); }
void xad_hook_omp_unset_lock_(void *lock) { xad_guard_drop(lock), omp_unset_lock_(lock); }
