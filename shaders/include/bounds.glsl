// Notices an access outside a tensor, even a read whose value is then discarded. main() reports it
// by a mark in the guard region of a buffer that the kernel writes, which needs no further binding.
// Without CHECKS_BOUNDS nothing reads `strayed`, so the driver can remove all of this.
uint strayed = 0u;  // a bit for each binding: see runtime/vkops/graph/stray.h

// Even an empty tensor has the memory of one quad.
uint bounded(const uint index, const uint count, const uint binding_bit) {
  strayed |= uint(index >= max(count, 1u)) * binding_bit;
  return index;
}
