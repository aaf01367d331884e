// Which pixel of the input each tap of the kernel brings to a pixel of the output.
// `batches` counts the convolution's groups, as the products that they are.

#define EACH_DIM(dim) [[unroll]] for (int dim = 0; dim < 3; ++dim)

// The coordinates of four pixels of the output.
#define Places uvec4[3]

// Splits the coordinates off row-major indices, and leaves the planes' indices.
Places peel_places(inout uvec4 index) {
  Places places;
  EACH_DIM(dim) { places[dim] = peel(index, p.output_sizes[dim]); }
  return places;
}

uvec3 peel_tap(inout uint index) {
  uvec3 tap;
  EACH_DIM(dim) { tap[dim] = peel(index, p.kernel_sizes[dim]); }
  return tap;
}

struct Sources {
  uvec4 pixels;  // always safe to read at
  bvec4 exist;
};

// A coordinate below 0 wraps around, so one comparison checks both ends.
Sources find_sources(Places places, uvec3 tap, bool transposed) {
  uvec4 pixels = uvec4(0u);
  bvec4 exist = bvec4(true);
  [[unroll]] for (int dim = 2; dim >= 0; --dim) {
    uint reach = tap[dim] * p.dilation[dim] - p.padding[dim];
    uint stride = p.strides[dim].value;
    uvec4 at = places[dim] * stride + reach;
    if (transposed) {
      at = divide(places[dim] - reach, p.strides[dim]);
      exist = mix(bvec4(false), exist, equal(at * stride + reach, places[dim]));
    }
    exist = mix(bvec4(false), exist, lessThan(at, uvec4(p.input_sizes[dim])));
    pixels = pixels * p.input_sizes[dim] + at;
  }
  return Sources(mix(uvec4(0u), pixels, exist), exist);
}

vec4 zero_where_absent(vec4 values, Sources sources) {
  return mix(vec4(0.0), values, sources.exist);
}

// Planes of the output: one channel of one image each.
struct Planes {
  uvec4 channel;
  uvec4 member;  // the channel's place in its group
  uvec4 group;
  uvec4 first_input;  // the first plane of the input that the group reads
};

Planes find_planes(uvec4 index) {
  Planes planes;
  planes.member = peel(index, p.group_outputs);
  planes.first_input = index * p.group_inputs;
  planes.group = peel(index, p.batches);
  planes.channel = planes.group * p.group_outputs.value + planes.member;
  return planes;
}

vec4 bias_of(uvec4 channels) {
  vec4 values = vec4(0.0);
  if (bias_count > 0u) {
    EACH_LANE(lane) { values[lane] = bias_at(channels[lane]); }
  }
  return values;
}
