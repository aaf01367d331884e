// The source and the result have the same quads. BY_QUADS means that a quad's partners, and its
// angles, lie in one quad too.

#define GATHER(name, at) vec4(name##_at(at.x), name##_at(at.y), name##_at(at.z), name##_at(at.w))

// Interleaved pairs take two of a quad's four angles.
vec4 spread(vec4 angles, uint first) {
  return !p.interleaved ? angles : first % 4u == 0u ? angles.xxyy : angles.zzww;
}

vec4 rotated(vec4 own, uvec4 element, uvec4 feature, uvec4 position) {
  uvec4 is_second = p.interleaved ? feature & 1u : uvec4(greaterThanEqual(feature, uvec4(p.pairs)));
  uvec4 angle = position * p.pairs + (p.interleaved ? feature / 2u : feature - is_second * p.pairs);
  uvec4 partner = element + (1u - 2u * is_second) * (p.interleaved ? 1u : p.pairs);

  vec4 other, cosine, sine;
  if (BY_QUADS) {
    other = p.interleaved ? own.yxwz : source_quad(partner.x / 4u);
    cosine = spread(cosines_quad(angle.x / 4u), angle.x);
    sine = spread(sines_quad(angle.x / 4u), angle.x);
  } else {
    other = GATHER(source, partner);
    cosine = GATHER(cosines, angle);
    sine = GATHER(sines, angle);
  }
  return own * cosine + mix(-other, other, bvec4(is_second)) * sine;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 element = without_padding(result_lanes(quad));
    uvec4 rest = element;
    uvec4 feature = peel(rest, p.features);
    rest = divide(rest, p.heads);
    // A feature past the pairs stays as it is, and reads as its head's first one does.
    bvec4 stays = greaterThanEqual(feature, uvec4(2u * p.pairs));
    uvec4 back = mix(uvec4(0u), feature, stays);
    vec4 own = source_quad(quad);
    vec4 turned = rotated(own, element - back, feature - back, peel(rest, p.positions));
    result_store(quad, mix(turned, own, stays));
  }
}
