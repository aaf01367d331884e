// The body of a run() in which each invocation takes QUADS of `count` items, a workgroup apart:
// store(item, load(item)). All loads come first, so that they are in flight together. Past the
// end, the last item is loaded again.
#include "include/each.glsl"

#define STREAM(type, count, load, store)                                         \
  {                                                                              \
    uint first = group * WORKGROUP * QUADS + thread;                             \
    type loaded[QUADS];                                                          \
    EACH(i, QUADS) { loaded[i] = load(min(first + i * WORKGROUP, count - 1u)); } \
    EACH(i, QUADS) {                                                             \
      if (first + i * WORKGROUP < count) {                                       \
        store(first + i * WORKGROUP, loaded[i]);                                 \
      }                                                                          \
    }                                                                            \
  }
