// Sorts runs of `span` elements, a power of two. A tile holds as many runs as fit. With
// several `folds`, a run is the best of that many tiles, and at most OWN of it are kept.
#define KEY_BITS source_bits
#include "sort/runs.glsl"

layout(binding = sorted_binding) writeonly buffer Sorted { Entry sorted[]; };

#include "sort/key.glsl"

struct Place {
  uint row;
  uint run;
  uint rank;      // in the run
  uint position;  // in the row
  bool exists;
};

Place place_of(uint group, uint slot) {
  uint rank = peel(slot, p.span);
  uint row = group * (TILE >> p.span.shift) + slot;
  uint run = peel(row, p.runs);
  uint position = run * p.span.value * p.folds + rank;
  return Place(row, run, rank, position, row < p.rows && position < p.row_length);
}

// A bitonic network, which stops at runs of `span`.
void sort_own() {
  [[unroll]] for (uint span = 2u; span <= OWN; span *= 2u) {
    [[unroll]] for (uint reach = span / 2u; reach > 0u; reach /= 2u) {
      [[unroll]] for (uint pair = 0u; pair < OWN / 2u; ++pair) {
        uint low = 2u * pair - (pair & (reach - 1u));
        uint high = low ^ mix(reach, span - 1u, reach == span / 2u);
        Entry a = own[low];
        Entry b = own[high];
        bool swaps = mix(false, precedes(b, a), span <= p.span.value);
        own[low] = either(a, b, swaps);
        own[high] = either(b, a, swaps);
      }
    }
  }
}

void keep_if_better(Entry entry) {
  if (precedes(entry, own[OWN - 1u])) {
    EACH_OWN(i) {
      bool is_better = precedes(entry, own[i]);
      Entry worse = either(entry, own[i], is_better);
      own[i] = either(own[i], entry, is_better);
      entry = worse;
    }
  }
}

void fold_later_tiles(Place first) {
  uint end = min(first.position + p.folds * TILE - first.rank, p.row_length);
  for (uint position = first.position + TILE; position < end; position += 4u * WORKGROUP) {
    uvec4 positions = position + LANES * WORKGROUP;
    Entry entries[4];
    EACH_LANE(i) { entries[i] = load_entry(first.row, min(positions[i], end - 1u)); }
    EACH_LANE(i) { keep_if_better(either(LAST, entries[i], positions[i] < end)); }
  }
}

void run(uint group, uint thread) {
  EACH_OWN(i) {
    uint slot = i * WORKGROUP + thread;
    Place place = place_of(group, slot);
    Entry entry = load_entry(min(place.row, p.rows - 1u), min(place.position, p.row_length - 1u));
    CELL(slot) = either(LAST, entry, place.exists);
  }
  barrier();
  EACH_OWN(i) { own[i] = CELL(thread * OWN + i); }
  sort_own();
  if (IS_FOLDED) {
    fold_later_tiles(place_of(group, thread));
  }
  share_own(thread * OWN);
  // Only what is kept is merged, and by the first invocations, so that whole subgroups can rest.
  for (uint span = OWN; span < p.span.value; span *= 2u) {
    uint made = min(2u * span, p.kept_slots);
    uint first = thread * OWN & (made - 1u);
    uint start = (thread * OWN >> findLSB(made)) * 2u * span;
    uint count = min(span, p.kept_slots);
    if (start < TILE) {
      merge_runs(Run(start, count), Run(start + span, count), first);
    }
    share_own(start + first);
  }
  uint kept = min(p.span.value, p.keep);
  for (uint slot = thread; slot < TILE; slot += WORKGROUP) {
    Place place = place_of(group, slot);
    if (place.exists && place.rank < kept) {
      ENTRY(sorted, place.row * p.sorted_stride + place.run * kept + place.rank) = CELL(slot);
    }
  }
}
