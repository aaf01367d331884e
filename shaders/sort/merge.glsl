// Joins neighbouring runs, which each stand for `span` elements. A workgroup makes one tile of the
// joined run: it finds the part of each run that belongs there, and merges those in shared memory.
#ifndef KEY_BITS
#define KEY_BITS 32
#endif
#include "sort/network.glsl"

layout(binding = runs_binding) readonly buffer Runs { Entry runs[]; };
layout(binding = sorted_binding) writeonly buffer Sorted { Entry sorted[]; };

struct Run {
  uint start;
  uint count;
};

// A row's last run may be short, and may lack a partner.
Run run_of(uint row, uint number) {
  uint kept = min(p.span, p.keep);
  uint remaining = p.row_length - min(number * p.span, p.row_length);
  return Run(row * p.runs_stride + number * kept, min(kept, remaining));
}

// How many of the first `count` joined entries come from the left run.
uint count_left(Run left, Run right, uint count) {
  uint low = count - min(count, right.count);
  uint high = min(count, left.count);
  while (low < high) {
    uint middle = (low + high) / 2u;
    if (precedes(runs[left.start + middle], runs[right.start + count - 1u - middle])) {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  return low;
}

void run(uint group, uint thread) {
  uint row = group;
  uint part = peel(row, p.tiles);
  uint pair = peel(row, p.pairs);
  Run left = run_of(row, 2u * pair);
  Run right = run_of(row, 2u * pair + 1u);
  uint joined = min(left.count + right.count, p.keep);
  uint first = min(part * TILE, joined);
  uint count = min(TILE, joined - first);

  if (thread < 2u) {
    tile[thread].x = count_left(left, right, first + thread * count);
  }
  barrier();
  uint left_first = tile[0].x;
  uint left_count = tile[1].x - left_first;
  barrier();

  // The left part rises from the first slot, and the right part from the last.
  uint slots = count <= 1u ? count : 2u << findMSB(count - 1u);
  for (uint slot = thread; slot < slots; slot += WORKGROUP) {
    uint from_end = slots - 1u - slot;
    bool is_left = slot < left_count;
    uint entry =
        is_left ? left.start + left_first + slot : right.start + first - left_first + from_end;
    tile[slot] = is_left || from_end < count - left_count ? runs[entry] : LAST;
  }
  barrier();
  sort_blocks(thread, slots, slots, false);
  uint start = row * p.sorted_stride + pair * min(2u * p.span, p.keep) + first;
  for (uint slot = thread; slot < count; slot += WORKGROUP) {
    sorted[start + slot] = tile[slot];
  }
}
