// The blocks that a checkpointed loop allocates and that outlive their step. engine/pool.py says why
// a step that runs again must be given the same ones.
#pragma once

#include "journal.h"

typedef struct Block {
  Entry entry;  // Has the primal's address and size.
  void *shadow;
  bool is_idle;   // The program has freed it.
  bool is_ready;  // It has been allocated.
  bool is_doomed; // The tape will free it, if it is idle by then.
  long site;      // The allocation that it is from.
  struct Block *next_idle;
} Block;

static_assert(offsetof(Block, entry.address) == 16 && offsetof(Block, shadow) == 32);
static_assert(offsetof(Block, is_idle) == 40 && offsetof(Block, is_ready) == 41);

// A longer search would be through blocks of sizes that have gone out of use.
enum { LONGEST_SEARCH = 64 };

INLINE Block *idle_or_new(Tape *tape, long site, long size) {
  Block **link = &tape->journal->idle;
  for (int tries = 0; *link && tries < LONGEST_SEARCH; tries++, link = &(*link)->next_idle) {
    Block *block = *link;
    if (block->site == site && block->entry.size == size) {
      *link = block->next_idle;
      block->is_idle = false;
      return block;
    }
  }
  Block *block = reserve_zeros(tape, sizeof *block);
  block->site = site;
  block->entry.size = size;
  return block;
}

// Returns the block for an allocation. Unless that is ready, the caller must allocate and fill it.
Block *xad_pool_take(Tape *tape, long site, long size, bool zeroes) {
  Journal *journal = journal_of(tape);
  Block **receipt = xad_journal_receipt(tape, sizeof *receipt);
  if (!journal->sealed) *receipt = idle_or_new(tape, site, size);
  Block *block = *receipt;
  if (zeroes && block->entry.address) {
    add_note(journal, block->entry.address, size);
    memset(block->entry.address, 0, size);
  }
  return block;
}

void xad_pool_fill(Tape *tape, Block *block, void *primal, void *shadow) {
  block->entry.address = primal;
  block->shadow = shadow;
  block->is_ready = true;
  insert(&tape->journal->blocks, &block->entry, tape);
}

// Takes the place of a release. Returns the block if the caller must now have the tape free it.
Block *xad_pool_give(Tape *tape, void *primal) {
  Journal *journal = journal_of(tape);
  if (journal->sealed || !primal) return nullptr;
  Block *block = (Block *)find(&journal->blocks, primal, 0);
  if (block) {
    block->next_idle = journal->idle;
    journal->idle = block;
  } else {
    block = reserve_zeros(tape, sizeof *block);
  }
  bool was_doomed = block->is_doomed;
  block->is_idle = block->is_doomed = true;
  return was_doomed ? nullptr : block;
}
