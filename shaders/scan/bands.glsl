// Scans down matrices whose rows are too short to share out. A workgroup goes through a chunk of
// rows, a tile at a time. Its invocations stand in bands, with one for each column in each.
#include "include/each.glsl"
#include "scan/workgroup.glsl"

const uint DEPTH = 15u;  // rows of a tile for each band; an odd number spreads them over the banks

shared compute_t tile[IS_NARROW ? DEPTH * WORKGROUP : 1u];

// The total of each column, from all invocations' values.
compute_t across_bands(compute_t value, uint thread, uint column) {
  scan_workgroup(value, thread, thread, p.pitch);
  return scanned[p.banded - p.pitch + column];
}

#define DEFINE_BAND_TOTAL(tensor)                                                      \
  compute_t tensor##_total(uint start, uint end, uint thread) {                        \
    compute_t total = init();                                                          \
    for (uint first = start + thread; first < end; first += DEPTH * p.banded) {        \
      compute_t loaded[DEPTH];                                                         \
      EACH(i, DEPTH) { loaded[i] = tensor##_at(min(first + i * p.banded, end - 1u)); } \
      EACH(i, DEPTH) {                                                                 \
        total = combine(total, mix(init(), loaded[i], first + i * p.banded < end));    \
      }                                                                                \
    }                                                                                  \
    return total;                                                                      \
  }
DEFINE_BAND_TOTAL(source)
DEFINE_BAND_TOTAL(totals)

// Scans the elements up to `end`, and returns the carry for the next tile.
compute_t scan_tile(uint start, uint end, uint thread, uint column, compute_t carry) {
  compute_t own[DEPTH];
  EACH(i, DEPTH) { own[i] = source_at(min(start + i * WORKGROUP + thread, end - 1u)); }
  EACH(i, DEPTH) { tile[i * WORKGROUP + thread] = own[i]; }
  barrier();
  bool is_banded = thread < p.banded;
  uint top = mix(0u, (thread - column) * DEPTH + column, is_banded);
  compute_t running = mix(init(), carry, thread == column);
  EACH(i, DEPTH) {
    running = combine(running, tile[top + i * p.pitch]);
    own[i] = running;
  }
  carry = across_bands(running, thread, column);
  compute_t before = thread == column ? init() : scanned[thread - p.pitch];
  if (is_banded) {
    EACH(i, DEPTH) { tile[top + i * p.pitch] = combine(before, own[i]); }
  }
  barrier();
  EACH(i, DEPTH) {
    if (start + i * WORKGROUP + thread < end) {
      result_put(start + i * WORKGROUP + thread, tile[i * WORKGROUP + thread]);
    }
  }
  return carry;
}

void scan_bands(uint group, uint thread) {
  uint matrix = group;
  uint chunk = peel(matrix, p.chunks);
  uint start = (matrix * p.height + chunk * p.chunk) * p.pitch;
  uint end = start + min(p.chunk, p.height - chunk * p.chunk) * p.pitch;
  uint column = thread % p.pitch;
  if (p.leaves_totals) {
    compute_t total = across_bands(source_total(start, end, thread), thread, column);
    if (thread < p.pitch) {
      totals_put(group * p.pitch + thread, total);
    }
    return;
  }
  compute_t carry = totals_total((group - chunk) * p.pitch, group * p.pitch, thread);
  carry = across_bands(carry, thread, column);
  for (; start < end; start += DEPTH * p.banded) {
    carry = scan_tile(start, min(start + DEPTH * p.banded, end), thread, column, carry);
  }
}
