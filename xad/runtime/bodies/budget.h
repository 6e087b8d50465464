// How much memory a tape has, and how much it may have.
#pragma once

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "journal.h"

enum : long { MB = 1 << 20 };

INLINE long least(long x, long y) { return x < y ? x : y; }
INLINE long most(long x, long y) { return x > y ? x : y; }

OUT_OF_LINE static long bytes_in(Bump *bump) {
  long total = bump->at.top - bump->at.floor;
  if (bump->at.chunk == &bump->first) return total;
  for (Chunk *chunk = bump->first.next; chunk != bump->at.chunk; chunk = chunk->next)
    total += chunk->top - (char *)chunk;
  return total;
}

// Returns the bytes that a tape has filled, with those of its threads and the heap that it keeps.
OUT_OF_LINE static long bytes_on(Tape *tape) {
  long total = tape->kept + bytes_in(&tape->stack) + bytes_in(&tape->arena);
  for (Tape *child = tape->child; child; child = child->sibling) total += bytes_on(child);
  return total;
}

// Returns the number that some text starts with, or LONG_MAX if there is none.
OUT_OF_LINE static long number_in(const char *text) {
  if (!text || *text < '0' || *text > '9') return LONG_MAX;
  long number = 0;
  for (; *text >= '0' && *text <= '9' && number < LONG_MAX / 16; text++)
    number = 10 * number + (*text - '0');
  return number;
}

OUT_OF_LINE static long number_in_file(const char *path) {
  char line[32];
  FILE *file = fopen(path, "re");
  if (!file) return LONG_MAX;
  long number = number_in(fgets(line, sizeof line, file));
  fclose(file);
  return number;
}

// Returns the most memory that the machine, the container and the process's limits leave for a tape
// which has so many bytes already.
OUT_OF_LINE static long room_for_tape(long filled) {
  static _Atomic long machine;
  long page = sysconf(_SC_PAGESIZE), room = machine;
  if (!room) {
    room = least(number_in_file("/sys/fs/cgroup/memory.max"),
                 number_in_file("/sys/fs/cgroup/memory/memory.limit_in_bytes"));
    machine = room = least(room, sysconf(_SC_PHYS_PAGES) * page);
  }
  struct rlimit space, data;
  getrlimit(RLIMIT_AS, &space);
  getrlimit(RLIMIT_DATA, &data);
  if (data.rlim_cur < (unsigned long)room) room = data.rlim_cur;
  if (space.rlim_cur != RLIM_INFINITY) {
    long mapped = number_in_file("/proc/self/statm");
    room = least(room, space.rlim_cur - (mapped == LONG_MAX ? 0 : mapped * page - filled));
  }
  return room;
}

// Returns the budget of a tape that has so many bytes already.
OUT_OF_LINE static long budget_for(long filled) {
  static _Atomic long asked = -1;
  if (asked < 0) asked = number_in(getenv("XAD_TAPE_MB"));
  if (asked < LONG_MAX / MB) return asked * MB;
  // A small tape is not worth the system calls. Of the room, some goes on chunks not yet filled.
  return filled < MB ? LONG_MAX : room_for_tape(filled) / 5 * 2;
}
