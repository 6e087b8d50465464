// The derivatives of point-to-point messages.
//
// A derivative goes on the shadow communicator with its message's tag, so it is order that pairs
// them: tangents go in the order in which both ends posted, and adjoints in the opposite order.
//
// A tangent leaves when its send is posted, and is received when its receive completes. An adjoint
// leaves where the receive completed, and is received where the send was posted. Sending one never
// blocks, so a rank only waits for what came later in the primal, and no cycle of waits can form.

#pragma once

#include "checksums.h"
#include "receives.h"

// One send or receive. It lives in the `room` at the start of its buffer.
typedef struct Message {
  Event event;
  ShadowComm *shadow_comm;
  int peer, tag; // They may be wildcards until a receive completes.
  Checksum checksum;
  // For a receive:
  MPI_Request request, *slot;
  struct Wait *watcher;
  const MPI_Status *status; // Once the program's call has completed it.
  int index;               // In the watcher's requests.
  bool holds_comm;         // Otherwise an earlier message on its tape does.
  struct Message *earlier; // Among those that are pending, or that one event completed.
} Message;

static_assert(sizeof(Message) <= ROOM * sizeof(void *));

static Buffer *buffer_of(Message *m) { return (Buffer *)m; }

// A call that may complete receives.
typedef struct Wait {
  const MPI_Request *requests;
  MPI_Status *statuses;
  bool has_one_status, owns_statuses;
} Wait;

// A derivative on its way out. MPI owns its memory until the send completes.
typedef struct Parcel {
  MPI_Request request;
  struct Parcel *next;
  Site site;
  char wire[]; // The derivative, and then its message's checksum.
} Parcel;

static Message *pending; // The latest first.
static Parcel *outbox, **outbox_end = &outbox;
static atomic_int sweeps; // How many are under way, on all threads.

// One piece of memory that is kept for the next short parcel or wait, since most are soon over.
enum { SPARE_SIZE = 512 };
static void *spare;

HOT void *borrow(size_t size) {
  if (size > SPARE_SIZE) return allocated(size);
  if (!is_serial || !spare) return allocated(SPARE_SIZE);
  void *memory = spare;
  spare = NULL;
  return memory;
}

HOT void give_back(void *memory, size_t size) {
  if (size <= SPARE_SIZE && is_serial && !spare) spare = memory;
  else free(memory);
}

// Frees the oldest parcels that have gone. Returns whether all have.
[[clang::noinline]] static bool tidy_outbox(void) {
  lock();
  for (int is_gone = true; outbox && is_gone;) {
    Parcel *oldest = outbox;
    MPI_Test(&oldest->request, &is_gone, MPI_STATUS_IGNORE);
    if (is_gone) outbox = oldest->next, free(oldest);
    if (!outbox) outbox_end = &outbox;
  }
  bool is_empty = !outbox;
  unlock();
  return is_empty;
}

HOT int length_with_checksum(const Buffer *b) {
  size_t checksum = sizeof(Checksum) / float_size(b->shape.content);
  return checked(b, b->only.floats * b->width + checksum);
}

// Prints a site's diagnostic as a warning, since a long wait may still end.
static void warn_of_wait(Site site, const char *problem) {
  static const char LEVEL[] = "error: ";
  const char *level = strstr(site, LEVEL);
  fprintf(stderr, "%.*swarning: ", level ? (int)(level - site) : 0, site);
  say(level ? level + strlen(LEVEL) : site, problem, BOTH_ENDS);
}

// Does as `visit_all` does, but sooner for the usual message.
HOT void visit_lanes(const Buffer *b, Visit *visit, void *wire) {
  if (b->width == 1) visit(b, b->shadows[0], b->only.floats, wire);
  else visit_all(b, visit, wire);
}

// Packs a message's derivative with `pack`, and sends it without waiting.
[[clang::noinline]] static void dispatch(Message *m, Visit *pack) {
  Buffer *b = buffer_of(m);
  if (!b->only.floats || !holds_floats(b)) return;
  int length = length_with_checksum(b), is_gone = true;
  size_t size = sizeof(Parcel) + bytes(b, length);
  Parcel *parcel = borrow(size);
  visit_lanes(b, pack, parcel->wire);
  if (m->shadow_comm) {
    Checksum checksum = m->checksum;
    checksum.serial = use_serial(&m->checksum.serial);
    memcpy(parcel->wire + bytes(b, length) - sizeof checksum, &checksum, sizeof checksum);
    MPI_Isend(parcel->wire, length, wire_type(b), m->peer, m->tag, ready(m->shadow_comm), &parcel->request);
    MPI_Test(&parcel->request, &is_gone, MPI_STATUS_IGNORE);
  }
  if (is_gone) return give_back(parcel, size);
  parcel->site = b->site, parcel->next = NULL;
  tidy_outbox();
  lock();
  *outbox_end = parcel, outbox_end = &parcel->next;
  unlock();
}

// A short derivative comes soonest to a receive that is already posted. But that fails, with no
// line, if it is given a longer one by mistake. So it is posted with much more room than it needs.
enum { LONGEST_SHORT_WIRE = 1 << 12, INBOX_SIZE = 1 << 22 }; // In bytes.
static void *inbox;

// Waits for the next derivative on a message's channel, and returns its length. It is put in `wire`
// if that is the inbox, or has just this length.
static int receive(Message *m, void *wire, int length) {
  Buffer *b = buffer_of(m);
  MPI_Comm comm = ready(m->shadow_comm);
  MPI_Datatype type = wire_type(b);
  MPI_Request request;
  MPI_Message message;
  MPI_Status status;
  int is_there, got;
  bool is_posted = wire == inbox;
  if (is_posted) MPI_Irecv(wire, INBOX_SIZE / sizeof(double), type, m->peer, m->tag, comm, &request);
  for (double since = 0;;) {
    if (!is_posted) MPI_Improbe(m->peer, m->tag, comm, &is_there, &message, &status);
    else if (MPI_Test(&request, &is_there, &status) != MPI_SUCCESS) return 0;
    if (is_there) break;
    if (loses_patience(&since)) warn_of_wait(b->site, "has waited long for its derivative");
  }
  MPI_Get_count(&status, type, &got);
  if (!is_posted && got == length) MPI_Mrecv(wire, length, type, &message, MPI_STATUS_IGNORE);
  return got;
}

// Returns whether the derivative that came with this checksum is the message's own.
static bool is_own(Message *m, const void *received) {
  atomic_store_explicit(has_taken(&m->shadow_comm->check, m->peer, m->tag), true,
                        memory_order_relaxed);
  Checksum checksum;
  memcpy(&checksum, received, sizeof checksum);
  Serial own = use_serial(&m->checksum.serial);
  compare_serials(&m->shadow_comm->check.counts, own, checksum.serial, buffer_of(m)->site);
  return are_alike(checksum, m->checksum);
}

// Receives a message's derivative, and gives it to `take`. One that is declared inactive gets zeros.
[[clang::noinline]] static void collect(Message *m, Visit *take) {
  Buffer *b = buffer_of(m);
  if (!b->only.floats) return;
  int length = length_with_checksum(b);
  size_t size = bytes(b, length);
  bool uses_inbox = is_serial && size <= LONGEST_SHORT_WIRE;
  if (uses_inbox && !inbox) inbox = allocated(INBOX_SIZE);
  char *wire = uses_inbox ? inbox : allocated(size);
  if (!m->shadow_comm) memset(wire, 0, size);
  else if (receive(m, wire, length) != length || !is_own(m, wire + size - sizeof(Checksum)))
    stop(b->site, "gets a derivative that belongs to another message", BOTH_ENDS);
  visit_lanes(b, take, wire);
  if (!uses_inbox) free(wire);
}

// Takes a receive off the list of pending ones. Needs the lock.
static void stop_pending(Message *m) {
  Message **link = &pending;
  while (*link && *link != m) link = &(*link)->earlier;
  if (*link) *link = m->earlier;
  m->slot = NULL;
}

static void release_message(Event *event) {
  Message *m = (Message *)event;
  void *tape = buffer_of(m)->tape;
  if (tape) { // An exception may have left receives on it that have no release of their own.
    lock();
    for (Message *other = pending; other; other = other->earlier)
      if (buffer_of(other)->tape == tape) stop_pending(other);
    unlock();
  }
  stop_asking(&m->checksum.serial);
  if (m->holds_comm && tape) m->shadow_comm->holding_tape = NULL;
  if (m->holds_comm) let_go(m->shadow_comm);
  free_buffer(buffer_of(m));
}

// Returns a message's event. Most need no release, which spares the tape a walk over them all.
static Event *event_of(Message *m) {
  bool owns_more = buffer_of(m)->owns_type || m->checksum.serial.number & TOKEN;
  if (m->holds_comm || !m->shadow_comm || owns_more) m->event.release = release_message;
  return &m->event;
}

// Starts the record of a send or a receive. Returns null if it needs none.
[[clang::noinline]] static Message *new_message(Buffer *b, int peer, int tag, MPI_Comm comm) {
  if (peer == MPI_PROC_NULL || !examine(b)) {
    if (!(b->flags & SILENT)) xad_mpi_join((Handle)comm, false);
    if (peer == MPI_PROC_NULL || !keep_for_log(b)) return free_buffer(b), NULL;
  }
  b->block_count = 1, b->only.floats = b->count * b->shape.floats;
  Message *m = (Message *)b->room;
  *m = (Message){.peer = peer, .tag = tag};
  if (b->flags & SILENT) return m;
  ShadowComm *shadow_comm = m->shadow_comm = shadow_comm_of(comm);
  m->holds_comm = !b->tape || shadow_comm->holding_tape != b->tape;
  if (m->holds_comm) shadow_comm->holders++;
  if (m->holds_comm && b->tape) shadow_comm->holding_tape = b->tape;
  return m;
}

// Returns the serial that the program's next send on this message's channel will have.
static Serial next_serial(const Message *m) {
  lock();
  Serial serial = count_messages(&m->shadow_comm->check.counts, true, m->peer, m->tag, 0);
  unlock();
  serial.number = (serial.number + 1) % TOKEN;
  return serial;
}

static void reverse_send(Event *event) { collect((Message *)event, add_adjoint); }

// Before any kind of send. How and when that completes makes no difference.
Event *xad_mpi_send(Buffer *b, int64_t peer, int64_t tag, Handle comm) {
  Message *m = new_message(b, peer, tag, (MPI_Comm)comm);
  if (!m) return NULL;
  m->event.reverse = reverse_send;
  if (m->shadow_comm) m->checksum.serial = next_serial(m), sample_values(b, &m->checksum);
  if (b->flags & REVERSE) return event_of(m);
  dispatch(m, read_tangent);
  return release_message(&m->event), NULL;
}

// Returns the latest pending receive from before `m` that could have taken its message.
static Message *rival_of(Message *m, const MPI_Status *status) {
  Message *other = !m->shadow_comm ? NULL : m->slot ? m->earlier : pending;
  for (; other; other = other->earlier)
    if (other->shadow_comm == m->shadow_comm && (other->tag == MPI_ANY_TAG || other->tag == status->MPI_TAG) &&
        (other->peer == MPI_ANY_SOURCE || other->peer == status->MPI_SOURCE))
      break;
  return other;
}

// Completes a receive: takes its tangent, or in reverse mode adds it to the list `completed`.
//
// Programs may wait for receives in any order. But a rival was matched first, so its message has
// arrived or is about to, and it counts as completing here.
static void complete(Message *m, Message **completed) {
  Buffer *b = buffer_of(m);
  int is_cancelled = false, size = 0;
  MPI_Status asked;
  const MPI_Status *status = m->status ? m->status : &asked;
  for (int has_status = m->status != NULL; !has_status;)
    MPI_Request_get_status(m->request, &has_status, &asked);
  if (m->slot) MPI_Test_cancelled(status, &is_cancelled);
  lock();
  for (Message *rival; !is_cancelled && (rival = rival_of(m, status)); lock())
    unlock(), complete(rival, completed);
  stop_pending(m);
  unlock();
  if (!is_cancelled) MPI_Get_count(status, holds_floats(b) ? wire_type(b) : MPI_BYTE, &size);
  b->only.floats = size;
  if (m->shadow_comm) sample_values(b, &m->checksum);
  m->peer = status->MPI_SOURCE, m->tag = status->MPI_TAG;
  if (b->flags & REVERSE) m->earlier = *completed, *completed = m;
  else collect(m, write_tangent), release_message(&m->event);
}

// The adjoint of a call that completed these receives.
void xad_mpi_reverse_receives(Message *latest) {
  for (; latest; latest = latest->earlier) dispatch(latest, take_adjoint);
}

static void reverse_receive(Event *event) { xad_mpi_reverse_receives((Message *)event); }

// Returns where a blocking receive is to put its status, which the program may not want. The
// buffer's room is free until then.
MPI_Status *xad_mpi_status(Buffer *b, MPI_Status *given) {
  return given == MPI_STATUS_IGNORE ? (MPI_Status *)b->room : given;
}

// After a blocking receive.
Event *xad_mpi_received(Buffer *b, int64_t peer, Handle comm, const MPI_Status *given) {
  MPI_Status status = *given;
  bool is_reverse = b->flags & REVERSE;
  Message *m = new_message(b, peer, 0, (MPI_Comm)comm), *completed = NULL;
  if (!m) return NULL;
  m->event.reverse = reverse_receive;
  m->status = &status;
  if (m->shadow_comm)
    ask_for_serial(&m->checksum.serial, m->shadow_comm, status.MPI_SOURCE, status.MPI_TAG, NULL);
  complete(m, &completed);
  return is_reverse ? event_of(m) : NULL;
}

// After MPI_Irecv.
Event *xad_mpi_posted(Buffer *b, int64_t peer, int64_t tag, Handle comm, MPI_Request *request) {
  bool is_reverse = b->flags & REVERSE;
  Message *m = new_message(b, peer, tag, (MPI_Comm)comm);
  if (!m) return NULL;
  m->request = *request, m->slot = request;
  if (m->shadow_comm) ask_for_serial(&m->checksum.serial, m->shadow_comm, peer, tag, request);
  lock();
  m->earlier = pending, pending = m;
  unlock();
  return is_reverse ? event_of(m) : NULL;
}

// Before any of the Wait and Test families.
Wait *xad_mpi_watch(int64_t count, const MPI_Request *requests, MPI_Status *statuses,
                    int64_t has_one_status) {
  Wait *wait = borrow(sizeof *wait);
  *wait = (Wait){requests, statuses, has_one_status};
  bool is_wanted = false;
  lock();
  for (Message *m = pending; m; m = m->earlier)
    if (!m->watcher && (m->index = find_request(m->request, m->slot, requests, count)) >= 0)
      m->watcher = wait, is_wanted = true;
  unlock();
  wait->owns_statuses = is_wanted && statuses == MPI_STATUSES_IGNORE;
  if (wait->owns_statuses) wait->statuses = zeroed((has_one_status ? 1 : count) * sizeof *statuses);
  return wait;
}

MPI_Status *xad_mpi_statuses(Wait *wait) { return wait->statuses; }

// After the same. Returns the receives that it completed, in reverse mode. `indices` is null but for
// Waitsome and Testsome.
Message *xad_mpi_waited(Wait *wait, const int *indices) {
  Message *completed = NULL;
  lock();
  for (Message *m = pending; m; m = m->earlier) {
    if (m->watcher != wait) continue;
    bool is_done = wait->requests[m->index] == MPI_REQUEST_NULL;
    int position = wait->has_one_status || indices ? 0 : m->index;
    while (is_done && indices && indices[position] != m->index) position++;
    if (is_done) m->status = &wait->statuses[position];
    else m->watcher = NULL;
  }
  for (Message *m = pending; m;) {
    if (m->watcher == wait) unlock(), complete(m, &completed), lock(), m = pending;
    else m = m->earlier;
  }
  unlock();
  if (wait->owns_statuses) free(wait->statuses);
  give_back(wait, sizeof *wait);
  return completed;
}

// Before MPI_Request_free.
void xad_mpi_abandon(Site site, const MPI_Request *request) {
  lock();
  for (Message *m = pending; m; m = m->earlier)
    if (m->request == *request && !m->watcher)
      stop(site, "frees a receive that has a derivative", "complete it with MPI_Wait");
  unlock();
}

// At the two ends of each sweep.

void xad_mpi_enter(void) { sweeps++; }

void xad_mpi_leave(void) {
  for (double since = 0; !tidy_outbox();) {
    if (!loses_patience(&since)) continue;
    lock();
    if (outbox) warn_of_wait(outbox->site, "has waited long for its derivative to be taken");
    unlock();
  }
  lock();
  for (bool is_last = !--sweeps; is_last && pending; stop_pending(pending))
    if (holds_floats(buffer_of(pending)))
      stop(buffer_of(pending)->site, "is still pending when the differentiated function returns",
           "wait for it inside that function");
  unlock();
}
