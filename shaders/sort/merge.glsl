// Joins neighbouring runs, which each stand for `span` elements. A workgroup makes one tile of the
// joined run: it finds the part of each run that belongs there, and merges those in shared memory.
#ifndef KEY_BITS
#define KEY_BITS 32
#endif
#include "sort/runs.glsl"

layout(binding = runs_binding) readonly buffer Runs { Entry runs[]; };
layout(binding = sorted_binding) writeonly buffer Sorted { Entry sorted[]; };

// A row's last run may be short, and may lack a partner.
Run run_of(uint row, uint number) {
  uint kept = min(p.span, p.keep);
  uint remaining = p.row_length - min(number * p.span, p.row_length);
  return Run(row * p.runs_stride + number * kept, min(kept, remaining));
}

const uint PROBES = 16u;

// How many of the first `count` joined entries come from the left run. A load takes long, so PROBES
// neighbours search together. Every invocation must call this; those of the first two teams get
// their answers in tile[0].x and tile[1].x.
void count_left(Run left, Run right, uint count, uint thread) {
  uint low = count - min(count, right.count);
  uint high = min(count, left.count);
  uint team = thread / PROBES;
  if (thread % PROBES == 0u) {
    tile[team].x = low;
  }
  barrier();
  for (uint step = p.first_step; step > 0u; step /= PROBES) {
    uint middle = tile[team].x + thread % PROBES * step + step - 1u;
    barrier();
    if (team < 2u && middle < high) {
      if (precedes(ENTRY(runs, left.start + middle),
                   ENTRY(runs, right.start + count - 1u - middle))) {
        atomicMax(tile[team].x, middle + 1u);
      }
    }
    barrier();
  }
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

  count_left(left, right, thread < PROBES ? first : first + count, thread);
  uint left_first = tile[0].x;
  uint left_count = tile[1].x - left_first;
  barrier();

  if (thread < count) {
    EACH_OWN(i) {
      uint slot = min(i * WORKGROUP + thread, count - 1u);
      uint from_right = right.start + first - left_first - left_count;
      own[i] = ENTRY(runs, slot + mix(from_right, left.start + left_first, slot < left_count));
    }
    EACH_OWN(i) { CELL(i * WORKGROUP + thread) = own[i]; }
  }
  barrier();
  if (thread * OWN < count) {
    merge_runs(Run(0u, left_count), Run(left_count, count - left_count), thread * OWN);
  }
  share_own(thread * OWN);
  uint start = row * p.sorted_stride + pair * min(2u * p.span, p.keep) + first;
  for (uint slot = thread; slot < count; slot += WORKGROUP) {
    ENTRY(sorted, start + slot) = CELL(slot);
  }
}
