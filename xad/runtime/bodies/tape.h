// A tape, as engine/tape/runtime.py lays it out.
#pragma once

#include <stddef.h>

#define INLINE static inline __attribute__((always_inline))

// The header of a piece of a tape's memory.
typedef struct Chunk {
  struct Chunk *previous, *next;
  long size;
  char *top;  // How far it was filled when the next chunk was started.
} Chunk;

// How far an allocator has come.
typedef struct {
  char *top, *floor, *limit;
  Chunk *chunk;
} Position;

// An allocator. Its list of chunks starts with one that has no memory.
typedef struct {
  Chunk first;
  Position at;
} Bump;

// A call that is made when the tape is freed.
typedef struct Deferred {
  struct Deferred *next;
  void (*function)(struct Deferred *);
  void *argument;
} Deferred;

// Each thread has a child of its parent's tape, and a child stays with its parent from one request
// to the next.
typedef struct Tape {
  long id;
  Bump stack, arena;
  Deferred *deferred;
  void *others[5];
  struct Journal *journal;
  struct Tape *child, *sibling;
  struct Common *common;
  struct Tape *forker;  // The parent of a team's member.
  void *task;           // The one that is running, if any.
  int level;            // How deeply that team is nested.
  bool is_for_thread;   // Rather than for a member of a team.
  bool is_busy;
  bool takes_tasks;
  bool has_task_graph;     // Tasks may wait for others than their children.
  struct Spare *recycled;  // The blocks of the arena that can be lent again.
  long kept;               // The bytes of the program's heap that are kept for the reverse sweep.
} Tape;

static_assert(offsetof(Tape, journal) == 184 && sizeof(Tape) == 256);

// engine/tape/c_api.py writes these.
Tape *xad_tape_child(void);
Tape *xad_tape_obtain(void);
void xad_tape_return(Tape *tape);
void xad_tape_reset(Tape *tape);
void xad_tape_start_reverse(Tape *tape);
void *xad_tape_borrow(Tape *tape, long size);
void *xad_tape_reserve(Tape *tape, long size);  // The size must be a multiple of 16.
void xad_tape_push(Tape *tape, long word);
long xad_tape_pop(Tape *tape);
