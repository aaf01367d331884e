// The loader, as tile.glsl defines it, of a strided batch of matrices with `line_count` lines.
// SIDE_steps holds the strides of lines and of terms. Reads past an edge repeat the edge.

// What one load brings.
const uint ONE_ELEMENT = 0u;
const uint QUAD_OF_TERMS = 1u;
const uint QUAD_OF_LINES = 2u;

#define DEFINE_MATRIX_LOADER(side, line_count, reading)                                       \
  struct side##_Lines {                                                                       \
    uvec4 starts;                                                                             \
  };                                                                                          \
  side##_Lines side##_lines(uint batch, uint quad) {                                          \
    uvec4 lines = min(4u * quad + LANES, line_count - 1u);                                    \
    return side##_Lines(walk_##side##_batch(batch) + lines * p.side##_steps.x);               \
  }                                                                                           \
  mat4 side##_block(side##_Lines lines, uint term) {                                          \
    uvec4 offsets = min(term + LANES, p.terms - 1u) * p.side##_steps.y;                       \
    mat4 block;                                                                               \
    EACH_LANE(i) {                                                                            \
      if (reading == ONE_ELEMENT) {                                                           \
        EACH_LANE(line) { block[i][line] = side##_at(lines.starts[line] + offsets[i]); }      \
      } else {                                                                                \
        uvec4 firsts =                                                                        \
            reading == QUAD_OF_TERMS ? lines.starts + offsets[0] : lines.starts[0] + offsets; \
        block[i] = side##_quad(firsts[i] / 4u);                                               \
      }                                                                                       \
    }                                                                                         \
    return reading == QUAD_OF_TERMS ? transpose(block) : block;                               \
  }
