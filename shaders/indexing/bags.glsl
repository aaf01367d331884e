// Bag b has the indices from bound_of(b) up to bound_of(b + 1). The last may be open-ended.
uint bound_of(uint bag) {
  return uint(bag < p.used_starts ? clamp(starts_at(bag), 0, p.indices) : p.indices);
}
