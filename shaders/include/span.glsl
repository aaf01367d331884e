// Runs of four neighbours, which are quads unless IS_RAGGED. That takes buffers.

#ifdef source_t
source_t4 load_span(uint element) {
#if source_is_buffer
  if (IS_RAGGED) {
    return source_from(element);
  }
#endif
  return source_quad(element / 4u);
}
#endif

// Where four outputs go. Unless IS_RAGGED, they are the quad at `first`. Otherwise
// `count` of them exist, from the element at `first` on.
struct Span {
  uint first;
  uint count;
};

#if result_is_buffer
#define STORE_SPAN(tensor, span, values)               \
  if (IS_RAGGED) {                                     \
    EACH_LANE(lane) {                                  \
      if (lane < span.count) {                         \
        tensor##_put(span.first + lane, values[lane]); \
      }                                                \
    }                                                  \
  } else {                                             \
    tensor##_store(span.first, values);                \
  }
#else
#define STORE_SPAN(tensor, span, values) tensor##_store(span.first, values);
#endif
