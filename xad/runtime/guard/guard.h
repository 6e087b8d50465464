// The guard returns to Python from native code that tries to end the process.
//
// It is one library for the whole process (guard.c). What has to call a program's own libraries,
// such as OpenMP's or Fortran's, is linked into that program instead (hooks.c).
//
// An "ending" is anything that would end the process: `exit`, `abort`, `stop`, a panic or an
// uncaught exception.

#define _GNU_SOURCE
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void Action(void *);

// What a call may be left in the middle of. xad/api/compiling/guarding.py chooses.
typedef enum { NOTHING, ONE_THREAD, THREADS } Reach;

// The order in which things are released: other threads may wait for a lock, and may use memory.
typedef enum { LOCK, MEMORY } Resource;

typedef struct {
  Action *release;
  void *value;
  Resource resource;
} Held;

// What the threads of one call share. A thread may outlive the call, so references are counted.
typedef struct {
  long references;
  long running; // The threads that the call has started, and that have yet to finish.
  char *error;  // The first ending.
  bool is_over;
  bool is_entangled; // Its threads wait for each other in ways that an ending would upset.
} Call;

enum { FEW_HELD = 8, PRINTED = 2048 };

// One thread's part in a call.
typedef struct Frame {
  struct Frame *outer;
  Call *call; // Null until a second thread joins in.
  char *error;
  Reach reach;
  enum { CALLER, TEAM_MEMBER, STARTED } role;
  bool is_muted, writes_own_file, is_in_backtrace;
  void *member; // See hooks.c.
  Held *held;
  int held_count, held_room;
  int printed_count;
  jmp_buf landing;
  Held few_held[FEW_HELD];
  char printed[PRINTED]; // The end of what went to stderr.
} Frame;

// What another thread needs in order to join a call.
typedef struct {
  Call *call;
  Reach reach;
  bool is_muted;
} Invitation;

Frame *xad_guard_frame(void);
Invitation xad_guard_invite(void);
// Runs `action` in a frame of its own, and gives false if that was left by an ending.
bool xad_guard_join(Invitation, Action *action, void *argument);
int xad_guard_start(pthread_t *, const pthread_attr_t *, void *(*routine)(void *), void *argument);

// An ending calls `release` on each value that is held and has not been dropped.
void xad_guard_hold(Resource, Action *release, void *value);
void xad_guard_drop(void *value);

// Leaves the call with this error. It returns only if the thread is in no call.
void xad_guard_end(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Leaves the call if another of its threads has.
void xad_guard_follow(void);

// Runs `action`, and turns a C++ exception into an ending. guarding.py writes it.
void xad_catching(Action *action, void *argument);
