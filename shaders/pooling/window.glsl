// Which elements of the source a result element sees. IS_DENSE rules out dilation and adaptive
// windows.
#include "include/span.glsl"

// The taps of a window that lie inside the source.
struct Window {
  uint plane;   // the source element at which the window's plane starts
  ivec3 first;  // the coordinates of the first tap
  ivec3 taps;
  ivec3 padded;  // the taps, with those in the padding
};

#define EACH_AXIS(axis)                           \
  [[unroll]] for (int axis = 0; axis < 3; ++axis) \
    if (axis < AXES)

// index * size / outputs, rounded down and up. The product may pass 32 bits, so a fixed-point
// estimate, which is at most one short, is corrected by the remainder.
ivec2 adaptive_edge(uint index, int stride, uint excess, uint excess_ratio, uint outputs) {
  uint carried, fraction;
  umulExtended(index, excess_ratio, carried, fraction);
  uint rest = index * excess - carried * outputs;
  int edge = int(index) * stride + int(carried);
  return edge + ivec2(rest >= outputs, int(rest > 0u) + int(rest > outputs));
}

int taps_within(int reach, Divisor dilation) {
  return int(divide(uint(max(reach, 0)) + dilation.value - 1u, dilation));
}

// The window of the output at `place`, in the first plane.
Window window_at(uvec3 place) {
  Window window = Window(0u, ivec3(0), ivec3(1), ivec3(1));
  EACH_AXIS(axis) {
    uint index = place[axis];
    if (!IS_DENSE && p.is_adaptive) {
#define EDGE(at) \
  adaptive_edge(at, p.stride[axis], p.excess[axis], p.excess_ratio[axis], p.outputs[axis].value)
      window.first[axis] = EDGE(index).x;
      window.taps[axis] = EDGE(index + 1u).y - window.first[axis];
    } else {
      Divisor dilation = IS_DENSE ? Divisor(1u, 0u, 0u, 0u) : p.dilation[axis];
      int start = int(index) * p.stride[axis] - p.padding[axis];
      int skipped = taps_within(-start, dilation);
      int reach = p.sizes[axis] - start;
      window.first[axis] = start + skipped * int(dilation.value);
      window.taps[axis] = min(p.window[axis], taps_within(reach, dilation)) - skipped;
      window.padded[axis] = min(p.window[axis], reach + p.padding[axis]);
    }
  }
  return window;
}

Window window_of(uint element) {
  uvec3 place = uvec3(0u);
  EACH_AXIS(axis) { place[axis] = peel(element, p.outputs[axis]); }
  Window window = window_at(place);
  window.plane = element * uint(p.sizes.x * p.sizes.y * p.sizes.z);
  return window;
}

// A tap's row-major index within its plane.
int position_of(Window window, ivec3 tap) {
  ivec3 dilation = ivec3(p.dilation[0].value, p.dilation[1].value, p.dilation[2].value);
  ivec3 at = window.first + (IS_DENSE ? tap : tap * dilation);
  return (at.z * p.sizes.y + at.y) * p.sizes.x + at.x;
}
