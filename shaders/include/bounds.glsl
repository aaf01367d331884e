// Notices an access outside a tensor, even a read whose value is then discarded. main() reports it
// by a mark in the guard region of a buffer that the kernel writes, which needs no further binding.
// Without CHECKS_BOUNDS nothing reads `strayed`, so the driver removes all of this.
const uint STRAY_MARK = 0x57575757u;

uint strayed = 0u;

// Even an empty tensor has the memory of one quad.
uint bounded(uint quad, uint quads) {
  strayed |= uint(quad >= max(quads, 1u));
  return quad;
}
