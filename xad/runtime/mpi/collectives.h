// The derivatives of collectives.
//
// Each maps blocks of a source to blocks of a target, linearly but for a minimum or a maximum. So
// tangents go through the same collective on the shadow communicator, and adjoints through its
// transpose.

#pragma once

#include "buffers.h"
#include "shadow_comms.h"

// rules/mpi/routines.py has the same numbers.
typedef enum { BCAST, REDUCE, GATHER, SCATTER, ALLREDUCE, ALLTOALL, ALLGATHER, REDUCE_SCATTER } CollectiveKind;
static const CollectiveKind TRANSPOSES[] = {REDUCE, BCAST, SCATTER, GATHER, ALLREDUCE, ALLTOALL, REDUCE_SCATTER};

typedef struct {
  Event event;
  Buffer *source, *target; // One that means nothing on this rank has no blocks.
  ShadowComm *shadow_comm;
  CollectiveKind kind;
  int root, rank;
  bool is_uneven, is_rooted_between_groups;
  uint64_t number; // Among all the collectives of its communicator.
  double *keys; // For a minimum or a maximum: this rank's values, of which the greatest wins.
} Collective;

static_assert(sizeof(Collective) <= ROOM * sizeof(void *));

// Returns a new array with the length of each block on the wire, and then where each starts.
static int *lengths_of(const Buffer *b) {
  int count = b->block_count, *lengths = zeroed(2 * count * sizeof *lengths);
  for (int n = 0, start = 0; n < count; start += lengths[n++])
    lengths[n] = b->blocks[n].floats * b->width, lengths[count + n] = start;
  return lengths;
}

// Does the collective `kind` on packed derivatives, from `out` to `in`.
static void exchange(const Collective *c, CollectiveKind kind, const Buffer *from, void *out,
                     const Buffer *to, void *in) {
  MPI_Comm comm = ready(c->shadow_comm);
  MPI_Datatype type = wire_type(from->block_count ? from : to);
  int *sent = lengths_of(from), *got = lengths_of(to), root = c->root;
  int *sent_at = sent + from->block_count, *got_at = got + to->block_count;
  int each_sent = from->block_count ? sent[0] : 0, each_got = to->block_count ? got[0] : 0;
  int each = from->block_count ? each_sent : each_got;
  switch (kind) {
  case BCAST:
    MPI_Bcast(from->block_count ? out : in, each, type, root, comm);
    if (from->block_count && to->block_count) memcpy(in, out, bytes(to, each));
    break;
  case REDUCE: {
    // The root of a broadcast adds zeros. With MPI_IN_PLACE, MPICH 4.0 crashes on a long message
    // unless the root is rank 0.
    void *zeros = from->block_count ? NULL : new_wire(to);
    MPI_Reduce(zeros ? zeros : out, in, each, type, MPI_SUM, root, comm);
    free(zeros);
    break;
  }
  case ALLREDUCE: MPI_Allreduce(out, in, each, type, MPI_SUM, comm); break;
  case GATHER:
    if (c->is_uneven) MPI_Gatherv(out, each_sent, type, in, got, got_at, type, root, comm);
    else MPI_Gather(out, each_sent, type, in, each_got, type, root, comm);
    break;
  case SCATTER:
    if (c->is_uneven) MPI_Scatterv(out, sent, sent_at, type, in, each_got, type, root, comm);
    else MPI_Scatter(out, each_sent, type, in, each_got, type, root, comm);
    break;
  case ALLTOALL:
    if (c->is_uneven) MPI_Alltoallv(out, sent, sent_at, type, in, got, got_at, type, comm);
    else MPI_Alltoall(out, each_sent, type, in, each_got, type, comm);
    break;
  case ALLGATHER:
    if (c->is_uneven) MPI_Allgatherv(out, each_sent, type, in, got, got_at, type, comm);
    else MPI_Allgather(out, each_sent, type, in, each_got, type, comm);
    break;
  case REDUCE_SCATTER: MPI_Reduce_scatter(out, in, sent, type, MPI_SUM, comm); break;
  }
  free(sent), free(got);
}

// A minimum or a maximum is reduced again, as a record for each element: its key, its rank, and a
// derivative for each lane. So one collective both finds the winner and moves the derivatives.
enum { KEY, RANK, LANES };

// Combines records into `own`. The greater key wins, a number beats a NaN, and at a tie the lower
// rank wins. If `sums`, the derivatives are added, and otherwise they go with the winner.
static void contest(const double *other, double *own, int count, MPI_Datatype type, bool sums) {
  int length;
  MPI_Type_size(type, &length);
  for (length /= sizeof(double); count--; other += length, own += length) {
    bool is_tie = other[KEY] == own[KEY] || (other[KEY] != other[KEY] && own[KEY] != own[KEY]);
    bool wins = is_tie ? other[RANK] < own[RANK] : other[KEY] > own[KEY] || own[KEY] != own[KEY];
    for (int n = 0; n < length; n++)
      own[n] = sums && n >= LANES ? own[n] + other[n] : wins ? other[n] : own[n];
  }
}

static void keep_winners_tangent(void *other, void *own, int *count, MPI_Datatype *type) {
  contest(other, own, *count, *type, false);
}

static void sum_adjoints(void *other, void *own, int *count, MPI_Datatype *type) {
  contest(other, own, *count, *type, true);
}

static void exchange_extremes(const Collective *c, const Buffer *from, void *out, const Buffer *to,
                              void *in) {
  const Buffer *b = c->source;
  bool is_reverse = b->flags & REVERSE;
  size_t count = b->only.floats, length = LANES + b->width;
  double *records = zeroed(count * length * sizeof *records);
  for (size_t n = 0; n < count; n++) {
    double *record = records + n * length;
    record[KEY] = c->keys[n], record[RANK] = c->rank;
    for (int lane = 0; from->block_count && lane < b->width; lane++)
      record[LANES + lane] = get(b, out, lane * count + n);
  }
  MPI_Datatype type;
  MPI_Op op;
  MPI_Type_contiguous(length, MPI_DOUBLE, &type);
  MPI_Type_commit(&type);
  MPI_Op_create(is_reverse ? sum_adjoints : keep_winners_tangent, true, &op);
  MPI_Allreduce(MPI_IN_PLACE, records, count, type, op, ready(c->shadow_comm));
  MPI_Op_free(&op);
  MPI_Type_free(&type);
  for (size_t n = 0; to->block_count && n < count; n++) {
    double *record = records + n * length;
    for (int lane = 0; (!is_reverse || record[RANK] == c->rank) && lane < b->width; lane++)
      set(b, in, lane * count + n, record[LANES + lane]);
  }
  free(records);
}

// Tells the final check which collective's derivative is about to travel.
static void note_derivative(const Collective *c) {
  FinalCheck *check = &c->shadow_comm->check;
  uint64_t identity = hash(hash(c->number) + kind_of_request(c->source));
  if (!check->first_collective) check->first_collective = c->source->site;
  if (c->is_rooted_between_groups) { // The other ranks of the root's group take no part.
    int members;
    MPI_Comm_remote_size(ready(c->shadow_comm), &members);
    check->own.rooted += c->root == MPI_ROOT ? members * identity : -identity;
  } else {
    check->collectives++;
    check->own.order = hash(check->own.order + identity);
  }
}

// Moves derivatives from the shadows of one buffer to those of the other.
[[clang::noinline]] static void carry(const Collective *c, CollectiveKind kind, const Buffer *from,
                                      Visit *pack, const Buffer *to, Visit *unpack) {
  void *out = visit_all(from, pack, new_wire(from)), *in = new_wire(to);
  if (c->shadow_comm) note_derivative(c);
  if (c->shadow_comm && c->keys) exchange_extremes(c, from, out, to, in);
  else if (c->shadow_comm) exchange(c, kind, from, out, to, in);
  free(visit_all(to, unpack, in)), free(out);
}

// The adjoint of a broadcast or an allgather of bytes. MPI cannot sum those, so each rank's adjoint
// comes by itself to the source, which knows where its floats are.
[[clang::noinline]] static void gather_byte_adjoints(const Collective *c) {
  const Buffer *from = c->target, *to = c->source;
  MPI_Comm comm = ready(c->shadow_comm);
  int is_inter, peers, length = wire_length(to);
  MPI_Comm_test_inter(comm, &is_inter);
  (is_inter ? MPI_Comm_remote_size : MPI_Comm_size)(comm, &peers);
  char *out = visit_all(from, take_adjoint, new_wire(from->block_count ? from : to));
  char *in = zeroed(checked(to, (size_t)peers * length));
  int *sent = lengths_of(from), *got = zeroed(2 * peers * sizeof *got);
  for (int n = 0; n < peers; n++) got[n] = length, got[peers + n] = n * length;
  note_derivative(c);
  if (c->kind == BCAST)
    MPI_Gather(out, from->block_count ? *sent : length, MPI_BYTE, in, length, MPI_BYTE, c->root, comm);
  else
    MPI_Alltoallv(out, sent, sent + peers, MPI_BYTE, in, got, got + peers, MPI_BYTE, comm);
  for (int n = 0; n < peers; n++) visit_all(to, add_adjoint, in + n * length);
  free(out), free(in), free(sent), free(got);
}

static void reverse_collective(Event *event) {
  Collective *c = (Collective *)event;
  bool sums = c->kind == BCAST || c->kind == ALLGATHER;
  if (sums && c->shadow_comm && c->source->layout) gather_byte_adjoints(c);
  else carry(c, TRANSPOSES[c->kind], c->target, take_adjoint, c->source, add_adjoint);
}

static void release_collective(Event *event) {
  Collective *c = (Collective *)event;
  let_go(c->shadow_comm);
  free(c->keys), free_buffer(c->target), free_buffer(c->source);
}

static void share_memory(Buffer *b, const Buffer *other) {
  b->primal = other->primal;
  memcpy(b->shadows, other->shadows, b->width * sizeof *b->shadows);
}

// For MPI_IN_PLACE: `b` becomes `count` of the blocks of `other`.
static void alias(Buffer *b, const Buffer *other, int first, int count) {
  share_memory(b, other);
  b->type = other->type, b->shape = other->shape, b->layout = other->layout;
  b->flags = (other->flags | IN_PLACE) & ~(NEEDED | JOURNALLED), b->block_count = count;
  if (count > 1) b->blocks = zeroed(count * sizeof *b->blocks);
  memcpy(b->blocks, other->blocks + first, count * sizeof *b->blocks);
}

// Works out the blocks of both buffers. Returns whether they hold floats.
static bool lay_out(Collective *c, MPI_Comm comm, bool is_inter) {
  CollectiveKind kind = c->kind;
  int peers;
  (is_inter ? MPI_Comm_remote_size : MPI_Comm_size)(comm, &peers);
  bool is_root = c->root == (is_inter ? MPI_ROOT : c->rank);
  int member = !is_inter || c->root >= 0, at_root = is_root * peers;
  // For each kind of collective, in order, how many blocks this rank sends and how many it
  // receives.
  int sources[] = {is_root, member, member, at_root, 1, peers, 1};
  int targets[] = {member && !is_root, is_root, at_root, member, 1, peers, peers};
  Buffer *sides[] = {c->source, c->target};
  int counts[] = {sources[kind], targets[kind]};
  bool has_floats = false;
  for (int n = 0; n < 2; n++)
    if (counts[n] && sides[n]->primal != MPI_IN_PLACE && examine(sides[n]))
      divide(sides[n], counts[n]), has_floats = true;
  for (int n = 0; has_floats && n < 2; n++)
    if (counts[n] && sides[n]->primal == MPI_IN_PLACE)
      alias(sides[n], sides[!n], counts[n] < counts[!n] ? c->rank : 0, counts[n]);
  if (!has_floats && counts[1] && c->target->primal != MPI_IN_PLACE && keep_for_log(c->target))
    divide(c->target, counts[1]);
  return has_floats;
}

// Returns whether the reduction has a derivative, and saves the keys of a minimum or a maximum.
static bool prepare_reduction(Collective *c, MPI_Op op) {
  Buffer *b = c->source;
  if (op == MPI_SUM) return true;
  if (op != MPI_MIN && op != MPI_MAX) {
    if (is_active(b))
      stop(b->site, "reduces active data with an operation that has no derivative",
           "use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank");
    return false;
  }
  c->keys = zeroed(b->only.floats * sizeof *c->keys);
  void *values = open_block(b, b->primal, b->only.floats);
  for (size_t n = 0; n < b->only.floats; n++)
    c->keys[n] = op == MPI_MAX ? get(b, values, n) : -get(b, values, n);
  close_block(b, b->primal, b->only.floats, values, false);
  return true;
}

// Before any collective.
Event *xad_mpi_collective(Buffer *source, Buffer *target, int64_t kind, int64_t is_uneven,
                          int64_t root, Handle op, Handle handle) {
  MPI_Comm comm = (MPI_Comm)handle;
  Collective *c = (Collective *)source->room;
  *c = (Collective){{reverse_collective, release_collective}, source, target, NULL, kind, root};
  c->is_uneven = is_uneven;
  int is_inter, is_reverse = source->flags & REVERSE, travels = !(source->flags & SILENT);
  MPI_Comm_test_inter(comm, &is_inter);
  MPI_Comm_rank(comm, &c->rank);
  // Between two groups, some ranks cannot tell whether there are floats, but all must duplicate.
  if (is_inter && travels) ready(shadow_comm_of(comm));
  bool is_logged = target->flags & LOGGED;
  if (!lay_out(c, comm, is_inter)) {
    c->event.reverse = NULL;
    return is_logged ? &c->event : (release_collective(&c->event), NULL);
  }
  bool is_extreme = (MPI_Op)op == MPI_MIN || (MPI_Op)op == MPI_MAX;
  if (travels && is_inter && (is_extreme || (kind == ALLGATHER && is_reverse)))
    stop(source->site, "has no derivative of this kind on an intercommunicator",
         "merge the two groups with MPI_Intercomm_merge");
  if (travels && (kind == REDUCE || kind == ALLREDUCE))
    travels = prepare_reduction(c, (MPI_Op)op);
  if (travels) ready(c->shadow_comm = hold(comm)), c->number = c->shadow_comm->check.counts.collectives;
  c->is_rooted_between_groups = is_inter && kind < ALLREDUCE;
  if (is_reverse) return &c->event;
  carry(c, kind, source, read_tangent, target, write_tangent);
  return release_collective(&c->event), NULL;
}
