// Zeroes each of attention's weights with some chance, and scales the rest. The draws are a hash of
// the weight's position and of the run's nonce, of which only the high bits count.
uvec4 scrambled(uvec4 x) {
  x = (x ^ x >> 16) * 0x85ebca6bu;
  return (x ^ x >> 13) * 0xc2b2ae35u;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < weights_quads) {
    uvec4 draws = scrambled(scrambled(4u * quad + LANES) + p.nonce);
    weights_store(
        quad, weights_quad(quad) * p.factor * vec4(greaterThanEqual(draws, uvec4(p.threshold))));
  }
}
