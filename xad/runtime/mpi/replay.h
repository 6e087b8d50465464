// Lets the steps of a checkpointed loop run again without communicating. engine/message_replay.py
// has the whole scheme.
//
// The first run of a step makes the usual records, and logs what arrives. A later run points the
// same records at its own buffers, and fills those from the log.

#pragma once

#include "collectives.h"
#include "messages.h"

// `xad_journal_touch` and `xad_journal_receipt`, which are private to the derivative's code.
typedef void Touch(void *tape, void *address, long size);
typedef void *Receipt(void *tape, long size);

// A datatype of addresses may lead from one object to another, with no memory between them.
enum { LONGEST_SCATTERED_SPAN = 1 << 20, WIDEST_SCATTERING = 64 };

// Has the journal note the bytes from the first to the last of some items of the buffer.
[[clang::noinline]] static void touch_items(const Buffer *b, char *start, size_t items, Touch *touch) {
  if (!items || !(b->flags & JOURNALLED)) return;
  MPI_Aint first = 0, span = b->shape.extent, last = (items - 1) * b->shape.extent;
  if (!b->shape.is_dense) MPI_Type_get_true_extent(b->type, &first, &span);
  first += last < 0 ? last : 0, span += labs(last);
  if (b->shape.is_scattered && span > LONGEST_SCATTERED_SPAN &&
      span > WIDEST_SCATTERING * bytes(b, items * b->shape.floats))
    stop(b->site, "receives into places too far apart for a snapshot of its loop",
         "receive into one array or struct, or tape the loop: see docs/checkpointing.md");
  touch(b->tape, start + first, span);
}

// Before a receive is posted.
void xad_mpi_touch_receive(Buffer *b, int64_t peer, Touch *touch) {
  if (peer == MPI_PROC_NULL) return;
  b->shape = shape_of(b->type);
  touch_items(b, b->primal, b->count, touch);
}

// Between `xad_mpi_collective` and the program's call.
void xad_mpi_touch_blocks(Buffer *b, Touch *touch) {
  for (const Block *block = b->blocks; block < b->blocks + b->block_count; block++)
    if (block->floats) touch_items(b, b->primal + block->offset, items_in(b, block->floats), touch);
}

// Gives a record the buffer of a later run. Its shadows follow. If the run is of an inner loop,
// that may journal memory which the outer one did not.
void xad_mpi_rebind(Buffer *b, void *primal, int64_t is_journalled) {
  b->primal = primal, b->lanes = 0;
  b->flags = (b->flags & ~(PROVISIONAL | JOURNALLED)) | (is_journalled ? JOURNALLED : 0);
}

// Copies what has arrived to the log, or in a later run back.
[[clang::noinline]] static void deliver(Buffer *b, bool is_again, Touch *touch, Receipt *receipt) {
  // The first run needs this too, since a receive may have been posted before the latest snapshot.
  xad_mpi_touch_blocks(b, touch);
  for (const Block *block = b->blocks; block < b->blocks + b->block_count; block++) {
    if (!block->floats) continue;
    size_t size = bytes(b, block->floats);
    char *start = b->primal + block->offset, *logged = receipt(b->tape, size);
    void *data = open_block(b, start, block->floats);
    memcpy(is_again ? data : logged, is_again ? logged : data, size);
    close_block(b, start, block->floats, data, is_again);
  }
}

// After a call that completed these receives.
void xad_mpi_deliver_receives(Message *latest, int64_t is_again, Touch *touch, Receipt *receipt) {
  for (; latest; latest = latest->earlier) deliver(buffer_of(latest), is_again, touch, receipt);
}

// After a collective.
void xad_mpi_deliver_collective(Collective *c, int64_t is_again, Touch *touch, Receipt *receipt) {
  if (c->source->flags & IN_PLACE) share_memory(c->source, c->target);
  if (c->target->flags & IN_PLACE) share_memory(c->target, c->source);
  else deliver(c->target, is_again, touch, receipt);
}

// What MPI writes besides messages. rules/mpi/routines.py has the same numbers.
enum { AN_INT, A_LONG, A_HANDLE, A_STATUS, A_PROCESSOR_NAME, AN_ERROR_STRING };

// Returns the bytes that a call may write through `pointer`, to give `count` things of one kind.
int64_t xad_mpi_output_size(int64_t kind, const void *pointer, int64_t count) {
  static const int SIZES[] = {sizeof(int),        sizeof(MPI_Aint),       sizeof(MPI_Request),
                              sizeof(MPI_Status), MPI_MAX_PROCESSOR_NAME, MPI_MAX_ERROR_STRING};
  bool is_ignored = pointer == MPI_STATUS_IGNORE || pointer == MPI_STATUSES_IGNORE;
  return is_ignored || count < 0 ? 0 : count * SIZES[kind];
}
