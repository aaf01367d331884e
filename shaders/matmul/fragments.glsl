// The core of 16-bit products on a device with cooperative matrices. As in tile.glsl, a workgroup
// sums one tile, of SIDE lines each way. Its subgroups stand in two columns, and each keeps its
// part as fragments: the matrices that the device multiplies.
//
// Operands move as chunks of eight elements, which are never decoded. A chunk runs along the terms
// of one line if SIDE_ALONG_TERMS, or else along the lines. The including kernel defines:
//
//   SIDE_Lines SIDE_lines(batch, lines)     prepares to read four chunks that start at those lines
//   uvec4[4] SIDE_chunks(lines, terms)      reads them, starting at those terms
//
// A chunk's terms past the end must be zeros. Its lines past the end may hold anything.
#define STORED_ROWS min(4u, 8u * UNIT_ROWS / UNIT_LANES)
// With any more code on the way out, such as that for ragged rows or for textures, NVIDIA's driver
// runs the whole kernel twelve times as slowly, even if a constant switches that code off.
#define STORES_ONLY_QUADS
#include "include/each.glsl"
#include "matmul/grid.glsl"
#include "matmul/units.glsl"

// As deep as gives each invocation four chunks of each operand to load.
const uint DEPTH = 32u * WORKGROUP / SIDE;
const uint PART_ROWS = 2u * SIDE / SUBGROUPS;
const uint PART_COLUMNS = SIDE / 2u;
const uint ROW_FRAGMENTS = PART_ROWS / UNIT_ROWS;
const uint COLUMN_FRAGMENTS = PART_COLUMNS / UNIT_COLUMNS;

// An operand is staged in runs of chunks, as it lies in memory. A spare chunk after each run
// spreads a fragment over the banks.
#define RUN_CHUNKS(ALONG_TERMS) ((ALONG_TERMS ? DEPTH : SIDE) / 8u)
#define PITCH(ALONG_TERMS) (RUN_CHUNKS(ALONG_TERMS) + 1u)
const uint OPERAND_CHUNKS = SIDE * (DEPTH / 8u + 1u);
shared uvec4 staged[2u * OPERAND_CHUNKS];

// Where an invocation's four chunks of an operand lie in the tile.
struct Share {
  uvec4 lines;
  uvec4 terms;
  uvec4 slots;
};

Share share_of(uint thread, bool along_terms) {
  uint chunk = thread % RUN_CHUNKS(along_terms);
  uint run = thread / RUN_CHUNKS(along_terms);
  // Eight invocations store at once. Short runs miss each other's banks when they are four apart.
  run = RUN_CHUNKS(along_terms) < 8u ? run & ~7u | run % 2u * 4u | run % 8u / 2u : run;
  uvec4 runs = run + LANES * (WORKGROUP / RUN_CHUNKS(along_terms));
  uvec4 starts = uvec4(8u * chunk);
  return Share(along_terms ? runs : starts, along_terms ? starts : runs,
               runs * PITCH(along_terms) + chunk);
}

left_Lines own_rows;
right_Lines own_columns;
uvec4 left_loaded[4];
uvec4 right_loaded[4];
Sums own_sums[ROW_FRAGMENTS * COLUMN_FRAGMENTS];

#define PART_ROW (gl_SubgroupID / 2u * PART_ROWS)
#define PART_COLUMN (gl_SubgroupID % 2u * PART_COLUMNS)

void load_terms(uint thread, uint first) {
  uint last = p.terms - 1u;
  left_loaded = left_chunks(own_rows, min(first + share_of(thread, LEFT_ALONG_TERMS).terms, last));
  right_loaded =
      right_chunks(own_columns, min(first + share_of(thread, RIGHT_ALONG_TERMS).terms, last));
}

void stage_chunks(uvec4 chunks[4], Share share, uint start, uint first, uint end) {
  EACH_LANE(i) {
    staged[start + share.slots[i]] =
        WHOLE_ROUNDS ? chunks[i] : mix(uvec4(0u), chunks[i], bvec4(first + share.terms[i] < end));
  }
}

void stage_terms(uint thread, uint first, uint end) {
  stage_chunks(left_loaded, share_of(thread, LEFT_ALONG_TERMS), 0u, first, end);
  stage_chunks(right_loaded, share_of(thread, RIGHT_ALONG_TERMS), OPERAND_CHUNKS, first, end);
}

// With at least eight lines and terms, each fragment starts at a chunk.
uint slot_of(uint line, uint term, bool along_terms) {
  return along_terms ? line * PITCH(true) + term / 8u : term * PITCH(false) + line / 8u;
}

// Not a branch between two loads: NVIDIA's compiler then carries the fragments from round to round.
const int LEFT_ORDER = LEFT_ALONG_TERMS ? BY_ROWS : BY_COLUMNS;
const int RIGHT_ORDER = RIGHT_ALONG_TERMS ? BY_COLUMNS : BY_ROWS;

LeftFragment left_fragments[ROW_FRAGMENTS];
RightFragment right_fragments[COLUMN_FRAGMENTS];

void load_fragments(uint term) {
  EACH(j, COLUMN_FRAGMENTS) {
    uint slot = OPERAND_CHUNKS + slot_of(PART_COLUMN + j * UNIT_COLUMNS, term, RIGHT_ALONG_TERMS);
    coopMatLoad(right_fragments[j], staged, slot, PITCH(RIGHT_ALONG_TERMS), RIGHT_ORDER);
  }
  EACH(i, ROW_FRAGMENTS) {
    uint slot = slot_of(PART_ROW + i * UNIT_ROWS, term, LEFT_ALONG_TERMS);
    coopMatLoad(left_fragments[i], staged, slot, PITCH(LEFT_ALONG_TERMS), LEFT_ORDER);
  }
}

void multiply_fragments() {
  EACH(i, ROW_FRAGMENTS) {
    EACH(j, COLUMN_FRAGMENTS) {
      uint at = i * COLUMN_FRAGMENTS + j;
      own_sums[at] = coopMatMulAdd(left_fragments[i], right_fragments[j], own_sums[at]);
    }
  }
}

// The next round's loads are in flight during this one's products, the last of which also hide
// the staging.
void sum_rounds(Tile tile, uint thread) {
  load_terms(thread, tile.first_term);
  stage_terms(thread, tile.first_term, tile.end_term);
  barrier();
  for (uint next = tile.first_term + DEPTH; next < tile.end_term + DEPTH; next += DEPTH) {
    load_terms(thread, next);
    // Small units skip the steps past the end. That also keeps lavapipe from unrolling this loop,
    // which LLVM can then take minutes to compile.
    uint surplus = max(next - UNIT_TERMS, tile.end_term) - tile.end_term;
    uint steps = DEPTH / UNIT_TERMS - 1u - surplus / 8u * uint(UNIT_TERMS == 8u);
    EACH(step, steps) {
      load_fragments(step * UNIT_TERMS);
      multiply_fragments();
    }
    load_fragments(DEPTH - UNIT_TERMS);
    barrier();
    stage_terms(thread, next, tile.end_term);
    multiply_fragments();
    barrier();
  }
}

// Only the device knows which lane holds which sum, so they leave through shared memory, a strip
// of fragments at a time.
const uint STRIP_QUADS = 8u;
const uint STRIP_PITCH = STRIP_QUADS + 1u;
const uint STRIP_FRAGMENTS = 4u * STRIP_QUADS / UNIT_COLUMNS;

void store_strip(Tile tile, uint i, uint strip) {
  uint start = gl_SubgroupID * UNIT_ROWS * STRIP_PITCH;
  EACH(j, STRIP_FRAGMENTS) {
    coopMatStore(own_sums[i * COLUMN_FRAGMENTS + strip * STRIP_FRAGMENTS + j], staged,
                 start + j * UNIT_COLUMNS / 4u, STRIP_PITCH, BY_ROWS);
  }
  subgroupBarrier();
  const uint ROW_STEP = UNIT_LANES / STRIP_QUADS;
  uint quad = gl_SubgroupInvocationID % STRIP_QUADS;
  for (uint first = 0u; first < UNIT_ROWS; first += STORED_ROWS * ROW_STEP) {
    uvec4 rows = first + gl_SubgroupInvocationID / STRIP_QUADS + LANES * ROW_STEP;
    mat4 sums = mat4(0.0);
    EACH(k, STORED_ROWS) {
      sums[k] = uintBitsToFloat(staged[start + rows[k] * STRIP_PITCH + quad]);
    }
    store_sums(tile, PART_ROW + i * UNIT_ROWS + rows, PART_COLUMN / 4u + strip * STRIP_QUADS + quad,
               sums);
  }
  subgroupBarrier();
}

void run(uint group, uint thread) {
  Tile tile = locate_tile(group, SIDE, SIDE / 4u);
  own_rows = left_lines(tile.batch, tile.row + share_of(thread, LEFT_ALONG_TERMS).lines);
  own_columns =
      right_lines(tile.batch, 4u * tile.column_quad + share_of(thread, RIGHT_ALONG_TERMS).lines);
  EACH(i, ROW_FRAGMENTS * COLUMN_FRAGMENTS) { own_sums[i] = Sums(0.0); }
  sum_rounds(tile, thread);
  EACH(i, ROW_FRAGMENTS) {
    EACH(strip, COLUMN_FRAGMENTS / STRIP_FRAGMENTS) { store_strip(tile, i, strip); }
  }
}
