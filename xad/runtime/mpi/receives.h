// Numbers the program's receives, even those whose channel is not known when they are posted.
//
// A receive with a wildcard learns its channel when it completes, and one that is cancelled never
// has one. Messages match receives in the order of posting, so until then no later receive that it
// might precede on a channel can be numbered either. Those wait in a list, and a derivative that
// needs one of their numbers in the meantime goes with a token instead (see counts.h).

#pragma once

#include "shadow_comms.h"

// A receive that has no number yet.
typedef struct Unnumbered {
  ShadowComm *comm;
  MPI_Request request;
  const MPI_Request *slot; // Where the program had the request, as a hint for finding it.
  int peer, tag;           // They may be wildcards until it is settled.
  bool is_settled;         // Its channel is known, or else it has none and `peer` is MPI_PROC_NULL.
  const void *watcher;     // The call that may be completing it,
  int index;               // and its place among that call's requests.
  uint32_t token, uses;    // How many derivatives have gone or come with its token.
  Serial *serial;          // Where its derivative wants the number, if anywhere.
  struct Unnumbered *later;
} Unnumbered;

enum { MOST_WAITING = 1024 };

static Unnumbered *_Atomic unnumbered; // The earliest first.

static bool may_share_channel(const Unnumbered *earlier, const ShadowComm *comm, int peer, int tag) {
  return earlier->comm == comm && (earlier->peer == MPI_ANY_SOURCE || earlier->peer == peer) &&
         (earlier->tag == MPI_ANY_TAG || earlier->tag == tag);
}

// Returns whether some receive in the list before `end` may be on this channel. Needs the lock.
static bool must_wait(const Unnumbered *end, const ShadowComm *comm, int peer, int tag) {
  for (const Unnumbered *earlier = unnumbered; earlier != end; earlier = earlier->later)
    if (may_share_channel(earlier, comm, peer, tag)) return true;
  return false;
}

// Numbers and removes the receives that no longer have to wait. Needs the lock.
[[clang::noinline]] static void number_receives(void) {
  for (Unnumbered *r = unnumbered, *previous = NULL, *later; r; r = later) {
    later = r->later;
    bool has_message = r->peer != MPI_PROC_NULL;
    if (!r->is_settled || (has_message && must_wait(r, r->comm, r->peer, r->tag))) {
      previous = r;
      continue;
    }
    Counts *counts = &r->comm->check.counts;
    Serial serial = has_message ? count_messages(counts, false, r->peer, r->tag, 1) : (Serial){};
    counts->pledges[serial.bucket] -= r->uses * pledge(r->token, serial.number);
    if (r->serial) *r->serial = serial;
    if (previous) previous->later = later;
    else unnumbered = later;
    let_go(r->comm), free(r);
  }
}

// Records the channel of a receive, or with a null status that it has none. Needs the lock.
static void settle(Unnumbered *r, const MPI_Status *status) {
  int is_cancelled = !status;
  if (status) MPI_Test_cancelled(status, &is_cancelled);
  bool has_message = !is_cancelled && status->MPI_SOURCE >= 0 && status->MPI_TAG >= 0;
  r->peer = has_message ? status->MPI_SOURCE : MPI_PROC_NULL;
  r->tag = has_message ? status->MPI_TAG : 0;
  r->is_settled = true;
}

// Gives up on the receive, if any, that has this handle. Needs the lock.
static void forget_request(MPI_Request request) {
  for (Unnumbered *r = unnumbered; r; r = r->later)
    if (!r->is_settled && !r->watcher && r->request == request) settle(r, NULL);
}

[[clang::noinline]] static void list_receive(ShadowComm *comm, int peer, int tag,
                                             const MPI_Request *request) {
  static uint32_t tokens;
  // A handle that comes back was completed by code that xad did not compile.
  if (request) forget_request(*request);
  Unnumbered *r = zeroed(sizeof *r), *last = NULL;
  *r = (Unnumbered){comm, request ? *request : MPI_REQUEST_NULL, request, peer, tag, !request};
  r->token = TOKEN | ++tokens;
  comm->holders++;
  int waiting = 0;
  for (Unnumbered *next = unnumbered; next; next = next->later) last = next, waiting += next->is_settled;
  if (last) last->later = r;
  else unnumbered = r;
  // So, no doubt, was one that has held up this many. The list must not grow for ever behind it.
  for (Unnumbered *next = unnumbered; waiting > MOST_WAITING && next != r; next = next->later)
    if (!next->is_settled && !next->watcher) settle(next, NULL);
  if (waiting) number_receives();
}

// Counts a receive now if it can, and otherwise lists it. `request` is null if its channel is
// certain. Needs the lock.
HOT void count_receive(ShadowComm *comm, int peer, int tag, const MPI_Request *request) {
  if (request || must_wait(NULL, comm, peer, tag)) list_receive(comm, peer, tag, request);
  else count_messages(&comm->check.counts, false, peer, tag, 1);
}

// Gives `*serial` the number of the receive that the program has just posted, now or later.
// `request` is null for a blocking one.
static void ask_for_serial(Serial *serial, ShadowComm *comm, int peer, int tag,
                           const MPI_Request *request) {
  lock();
  Unnumbered *own = NULL;
  for (Unnumbered *r = unnumbered; r; r = r->later) {
    bool is_same = r->is_settled ? r->comm == comm && r->peer == peer && r->tag == tag
                                 : request && r->request == *request;
    if (is_same) own = r;
  }
  if (own && !own->serial) own->serial = serial, *serial = (Serial){0, own->token};
  else if (!own && peer >= 0 && tag >= 0) *serial = count_messages(&comm->check.counts, false, peer, tag, 0);
  unlock();
}

[[clang::noinline]] static Serial use_token(const Serial *serial) {
  lock();
  Unnumbered *r = unnumbered;
  while (r && r->serial != serial) r = r->later;
  if (r) r->uses++;
  Serial used = r || !(serial->number & TOKEN) ? *serial : (Serial){};
  unlock();
  return used;
}

// Returns the serial for a derivative that is about to go or has come.
HOT Serial use_serial(const Serial *serial) {
  return serial->number & TOKEN ? use_token(serial) : *serial;
}

// Before the memory that holds `*serial` goes.
static void stop_asking(const Serial *serial) {
  if (!(serial->number & TOKEN)) return;
  lock();
  for (Unnumbered *r = unnumbered; r; r = r->later)
    if (r->serial == serial) r->serial = NULL;
  unlock();
}

// Returns the place of a request among `requests`, or -1. Requests are known by their handles,
// which the program may copy, but most are still in the `slot` where they were made.
static int find_request(MPI_Request request, const MPI_Request *slot, const MPI_Request *requests,
                        int count) {
  size_t guess = ((uintptr_t)slot - (uintptr_t)requests) / sizeof *requests;
  if (guess < (size_t)count && requests[guess] == request) return guess;
  while (count-- > 0 && requests[count] != request) {}
  return count < 0 ? -1 : count;
}

// One call of the Wait and Test families.
typedef struct {
  MPI_Status *statuses; // Those to pass, which are its own if it needs some and is given none.
  bool is_needed, owns_statuses;
} Completion;

[[clang::noinline]] static void before_completion(Completion *c, const MPI_Request *requests,
                                                  int count, MPI_Status *statuses) {
  lock();
  for (Unnumbered *r = unnumbered; r; r = r->later) {
    if (r->is_settled || r->watcher) continue;
    r->index = find_request(r->request, r->slot, requests, count);
    if (r->index >= 0) r->watcher = c, c->is_needed = true;
  }
  unlock();
  c->owns_statuses = c->is_needed && statuses == MPI_STATUSES_IGNORE;
  if (c->owns_statuses) c->statuses = zeroed(count * sizeof *statuses);
}

// The call has completed `done` requests: those that `indices` lists, or if that is null the first.
[[clang::noinline]] static void after_completion(Completion *c, int done, const int *indices) {
  lock();
  for (Unnumbered *r = unnumbered; r; r = r->later) {
    if (r->watcher != c) continue;
    r->watcher = NULL;
    int position = indices ? 0 : r->index;
    while (indices && position < done && indices[position] != r->index) position++;
    if (position < done) settle(r, &c->statuses[position]);
  }
  number_receives();
  unlock();
  if (c->owns_statuses) free(c->statuses);
}
