// Slides a small, dense window over planes. An invocation makes STRIP runs of four outputs, one
// above the other, so that it reads each of their inputs once. Unless IS_RAGGED, which takes
// buffers, the rows are whole quads.
//
// The including kernel defines slide_t, the state of one output, and OUTSIDE, the padding's value:
//
//   uint begin_plane(plane)                    gives the source's plane for one of the result
//   slide_t begin_output(ivec2 at)
//   slide_t add_tap(state, value, tap, position)   both are row-major; the padding is at NOWHERE
//   void store_outputs(Span, ivec2 first, slide_t states[4])   see include/span.glsl
#include "include/each.glsl"

const uint QUADS_BEFORE = (LEFT_PADDING + 3u) / 4u;
const uint SKIPPED = 4u * QUADS_BEFORE - LEFT_PADDING;
const uint SPAN_QUADS = (SKIPPED + 3u * STRIDE_X + WINDOW_WIDTH + 3u) / 4u;
const uint SPAN_ROWS = (STRIP - 1u) * STRIDE_Y + WINDOW_HEIGHT;
const int NOWHERE = 0x7fffffff;

void run(uint group, uint thread) {
  uint plane = group * WORKGROUP + thread;
  if (plane >= p.invocations) {
    return;
  }
  uint column = peel(plane, p.runs);
  uint top = peel(plane, p.strips) * STRIP;
  uint first_row = begin_plane(plane) * p.source_height;
  // Coordinates in the padding wrap around, so one comparison checks both ends.
  uint first_x = column * STRIDE_X - QUADS_BEFORE;
  uint first_y = top * STRIDE_Y - p.top_padding;

  slide_t states[STRIP][4];
  EACH(row, STRIP) {
    EACH_LANE(lane) { states[row][lane] = begin_output(ivec2(4u * column + lane, top + row)); }
  }
  EACH(down, SPAN_ROWS) {
    uint y = first_y + down;
    float values[4u * SPAN_QUADS];
    int positions[4u * SPAN_QUADS];
    EACH(i, SPAN_QUADS) {
      uint x = 4u * (first_x + i);
      uint width = mix(0u, p.source_width, y < p.source_height);
      vec4 loaded = load_span(mix(0u, (first_row + y) * p.source_width + x, x < width));
      EACH_LANE(lane) {
        bool exists = x + uint(IS_RAGGED) * lane < width;
        values[4u * i + lane] = mix(OUTSIDE, loaded[lane], exists);
        positions[4u * i + lane] = mix(NOWHERE, int(y * p.source_width + x) + lane, exists);
      }
    }
    EACH(row, STRIP) {
      uint tap_row = down - row * STRIDE_Y;
      if (tap_row < WINDOW_HEIGHT) {
        EACH(tap, WINDOW_WIDTH) {
          EACH_LANE(lane) {
            uint at = SKIPPED + lane * STRIDE_X + tap;
            states[row][lane] =
                add_tap(states[row][lane], values[at], tap_row * WINDOW_WIDTH + tap, positions[at]);
          }
        }
      }
    }
  }
  EACH(row, STRIP) {
    if (top + row < p.result_height) {
      uint line = plane * p.result_height + top + row;
      uint first = IS_RAGGED ? line * p.result_width + 4u * column : line * p.runs.value + column;
      store_outputs(Span(first, p.result_width - 4u * column), ivec2(4u * column, top + row),
                    states[row]);
    }
  }
}
