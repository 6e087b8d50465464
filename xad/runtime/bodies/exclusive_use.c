// Tells whether two threads use a derivative's static shadows at once. See rules/globals.py.

#include <pthread.h>
#include <sched.h>

// It starts as all zeros. One thread may have several requests under way, in split mode.
typedef struct {
  pthread_t thread;
  long requests;
  bool is_locked;
} Users;

static_assert(sizeof(Users) <= 24, "rules/globals.py declares this much");

static void lock(Users *users) {
  while (__atomic_test_and_set(&users->is_locked, __ATOMIC_ACQUIRE)) sched_yield();
}

static void unlock(Users *users) { __atomic_clear(&users->is_locked, __ATOMIC_RELEASE); }

// Returns whether another thread is using them, and otherwise counts this request as a user.
int xad_exclusive_use_begin(Users *users) {
  lock(users);
  bool is_taken = users->requests && !pthread_equal(users->thread, pthread_self());
  if (!is_taken) users->thread = pthread_self(), users->requests++;
  unlock(users);
  return is_taken;
}

// This may come from any thread, since any may free a tape.
void xad_exclusive_use_end(Users *users) {
  lock(users);
  users->requests--;
  unlock(users);
}
