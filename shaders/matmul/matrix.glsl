// The loader, as tile.glsl defines it, of a strided batch of matrices with `line_count` lines.
// SIDE_steps holds the stride of lines, the stride of terms, and the widest reading that serves.
// Reads past an edge repeat the edge.

// What one load brings.
const uint ONE_ELEMENT = 0u;
const uint QUAD_OF_TERMS = 1u;
const uint QUAD_OF_LINES = 2u;
const uint AS_THE_STEPS_SAY = 3u;

#define DEFINE_MATRIX_LOADER(side, line_count, READING)                                  \
  struct side##_Lines {                                                                  \
    uvec4 starts;                                                                        \
  };                                                                                     \
  side##_Lines side##_lines(uint batch, uint quad) {                                     \
    uvec4 lines = min(4u * quad + LANES, line_count - 1u);                               \
    return side##_Lines((IS_BATCHED ? walk_##side##_batch(batch) : 0u) +                 \
                        lines * p.side##_steps.x);                                       \
  }                                                                                      \
  mat4 side##_block(side##_Lines lines, uint term) {                                     \
    uint reading = READING == AS_THE_STEPS_SAY ? p.side##_steps.z : READING;             \
    uvec4 offsets = min(term + LANES, p.terms - 1u) * p.side##_steps.y;                  \
    mat4 block;                                                                          \
    if (reading == ONE_ELEMENT) {                                                        \
      EACH_LANE(i) {                                                                     \
        EACH_LANE(line) { block[i][line] = side##_at(lines.starts[line] + offsets[i]); } \
      }                                                                                  \
      return block;                                                                      \
    }                                                                                    \
    bool along_terms = reading == QUAD_OF_TERMS;                                         \
    uvec4 firsts = along_terms ? lines.starts + offsets[0] : lines.starts[0] + offsets;  \
    EACH_LANE(i) { block[i] = side##_quad(firsts[i] / 4u); }                             \
    return along_terms ? transpose(block) : block;                                       \
  }
