// Counts a communicator's messages and collectives, inside requests and outside them.
//
// MPI delivers the messages between two ranks with one tag in order, so both ends give a message
// the same number. A derivative that carries another number is another message's, even if all
// their values are equal. But code that xad did not compile counts nothing. So a disagreement is
// only noted, and the final check reports it if the two ends have counted the same messages.
//
// A receive may not know its number yet (see receives.h), and then has a token in its place. The
// rank that takes the derivative pledges that the token stands for the sender's number, by adding
// a hash of the two. The receiver subtracts the hash when it learns the number. If the pledges do
// not sum to zero in the final check, the numbers differed.

#pragma once

#include "common.h"

// Channels are checked in groups, so that the final check sums a fixed number of words.
enum { BUCKETS = 64 };

// The messages in one direction between this rank and a peer, with one tag.
typedef struct {
  uint64_t key; // Zero in an empty slot. The lowest bit is set for sends.
  uint64_t name; // A hash, which is the same at the other end.
  uint32_t count;
} Channel;

typedef struct {
  int rank;
  Channel *channels; // A hash table, with open addressing.
  size_t capacity, used;
  int shift; // Leaves as many of a product's top bits as index the table.
  uint64_t collectives;
  Site suspects[BUCKETS]; // The first call that took a derivative with the wrong number.
  uint64_t pledges[BUCKETS];
  Site pledgers[BUCKETS]; // The first call that made a pledge.
} Counts;

// Which message this is. Both ends work out the same.
typedef struct {
  uint32_t bucket, number; // The number is from 1, or 0 if the message was not counted.
} Serial;

static const uint32_t TOKEN = 1u << 31; // This bit is set in a token, and never in a number.

// Mixes the bits of a word, so that sums of hashes cancel only when their terms do.
static uint64_t hash(uint64_t word) {
  word = (word ^ word >> 32) * 0x9e3779b97f4a7c15 + 1;
  word = (word ^ word >> 29) * 0xbf58476d1ce4e5b9;
  return word ^ word >> 32;
}

// Returns the channel with this key, or the empty slot where it belongs.
HOT Channel *slot_of(const Counts *counts, uint64_t key) {
  for (size_t n = key * 0x9e3779b97f4a7c15 >> counts->shift;; n++) {
    Channel *slot = &counts->channels[n & (counts->capacity - 1)];
    if (slot->key == key || !slot->key) return slot;
  }
}

[[clang::noinline]] static void grow(Counts *counts) {
  Channel *old = counts->channels;
  size_t size = counts->capacity;
  counts->capacity = size ? 2 * size : 64;
  counts->shift = __builtin_clzl(counts->capacity - 1);
  counts->channels = zeroed(counts->capacity * sizeof *old);
  while (size--)
    if (old[size].key) *slot_of(counts, old[size].key) = old[size];
  free(old);
}

[[clang::noinline]] static Channel *new_channel(Counts *counts, uint64_t key, int peer, int tag) {
  bool is_send = key & 1;
  uint64_t sender = is_send ? counts->rank : peer, receiver = is_send ? peer : counts->rank;
  if (2 * ++counts->used >= counts->capacity) grow(counts);
  Channel *channel = slot_of(counts, key);
  *channel = (Channel){key, hash(hash(sender << 32 | receiver) + tag)};
  return channel;
}

// Counts `more` messages on a channel, and returns the serial of its latest. Needs the lock.
HOT Serial count_messages(Counts *counts, bool is_send, int peer, int tag, int more) {
  uint64_t key = (peer + 1ull) << 32 | (uint32_t)tag << 1 | is_send;
  Channel *channel = counts->capacity ? slot_of(counts, key) : NULL;
  if (!channel || !channel->key) channel = new_channel(counts, key, peer, tag);
  channel->count += more;
  return (Serial){channel->name % BUCKETS, channel->count % TOKEN};
}

// The channels of all ranks fall into buckets. A send adds its channel's name to the balance and a
// receive subtracts it, so the sum over ranks is zero if both ends counted every message.
static void add_balances(const Counts *counts, uint64_t *balances) {
  for (const Channel *c = counts->channels; c < counts->channels + counts->capacity; c++)
    balances[c->name % BUCKETS] += (c->key & 1 ? c->name : -c->name) * c->count;
}

static uint64_t pledge(uint32_t token, uint32_t number) {
  return number ? hash((uint64_t)token << 32 | number) : 0;
}

// Notes it for the final check if the two ends of a derivative may mean different messages.
static void compare_serials(Counts *counts, Serial own, Serial other, Site site) {
  if (own.number == other.number || !own.number || !other.number) return;
  lock();
  if ((own.number | other.number) & TOKEN) {
    Serial token = own.number & TOKEN ? own : other, sent = own.number & TOKEN ? other : own;
    counts->pledges[sent.bucket] += pledge(token.number, sent.number);
    if (!counts->pledgers[sent.bucket]) counts->pledgers[sent.bucket] = site;
  } else if (!counts->suspects[own.bucket]) {
    counts->suspects[own.bucket] = site;
  }
  unlock();
}
