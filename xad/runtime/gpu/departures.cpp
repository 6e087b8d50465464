// Threads that leave a differentiated function while others still synchronise in it.
//
// In the primal such a thread exits, and barriers and shuffles no longer wait for it. In reverse
// mode it has its reverse sweep still to run. So it idles at the turn between the sweeps: it takes
// part in each meeting of the others, voting false, until no thread votes true. The reverse sweep
// mirrors every meeting, so it idles through as many again, and is then back in step.
#include "portable.h"

namespace {
// The second round carries the program's own vote, whose count may be zero while threads work.
bool meet_block(bool is_working, bool vote, u32 *votes) {
  if (!xad_gpu_barrier_unaligned(is_working, is_working)) return false;
  *votes = xad_gpu_barrier_unaligned(is_working, vote);
  return true;
}

// Each of these two idles through one meeting, and returns whether any thread was still working.
bool idle_in_block() {
  u32 votes;
  return meet_block(false, false, &votes);
}

bool idle_in_warp() {
  if (!xad_gpu_ballot(whole_warp(), false)) return false;
  if (xad_gpu_ballot(whole_warp(), false)) idle_in_block();
  return true;
}

// Tells the warp's idle lanes whether the whole block is to meet. Gives the lanes that still work.
u64 announce(bool is_barrier) {
  u64 working = xad_gpu_ballot(whole_warp(), true);
  xad_gpu_ballot(whole_warp(), is_barrier);
  return working;
}

void turn(bool has_barriers) {
  u32 in_warp = 0, in_block = 0;
  while (idle_in_warp()) in_warp++;
  while (has_barriers && idle_in_block()) in_block++;
  while (in_block--) idle_in_block();
  while (in_warp--) idle_in_warp();
}
}  // namespace

extern "C" {
void xad_gpu_turn_warp() { turn(false); }
void xad_gpu_turn_block() { turn(true); }

// Before a shuffle, a vote or a warp's barrier. Gives its mask without the idle lanes.
u64 xad_gpu_attend(u64 mask) { return mask == whole_warp() ? announce(false) : mask; }

// These take the place of the block's barriers, in a kernel in which threads may idle.
u32 xad_gpu_open_barrier_count(bool vote) {
  u32 votes = 0;
  announce(true);
  meet_block(true, vote, &votes);
  return votes;
}
void xad_gpu_open_barrier() { xad_gpu_open_barrier_count(false); }
}
