// An entry of `index`, counted from the start of a dim of p.size. It is NOWHERE if out of range.
const int NOWHERE = -1;

int checked_index(uint element) {
  int index = index_at(element);
  index += mix(0, p.size, p.wraps && index < 0);
  return mix(NOWHERE, index, uint(index) < uint(p.size));
}
