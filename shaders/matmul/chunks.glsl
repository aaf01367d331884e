// The loader, as fragments.glsl defines it, of a strided batch of matrices that lie in chunks.
// SIDE_steps holds the strides of lines and of terms. Reads past an edge repeat the edge.
#define DEFINE_CHUNK_LOADER(side, line_count, ALONG_TERMS)                                 \
  struct side##_Lines {                                                                    \
    uvec4 starts;                                                                          \
  };                                                                                       \
  side##_Lines side##_lines(uint batch, uvec4 lines) {                                     \
    lines = min(lines, (line_count - 1u) & (ALONG_TERMS ? ~0u : ~7u));                     \
    return side##_Lines(                                                                   \
        ((IS_BATCHED ? walk_##side##_batch(batch) : 0u) + lines * p.side##_steps.x) / 8u); \
  }                                                                                        \
  uvec4[4] side##_chunks(side##_Lines lines, uvec4 terms) {                                \
    uvec4 steps = ALONG_TERMS ? terms / 8u : terms * (p.side##_steps.y / 8u);              \
    uvec4 chunks[4];                                                                       \
    EACH_LANE(i) { chunks[i] = side##_chunk(lines.starts[i] + steps[i]); }                 \
    return chunks;                                                                         \
  }
