// An entry of `index`, counted from the start of a dim of p.size. It is NOWHERE if out of range.
const int NOWHERE = -1;

int checked_index(uint element) {
  int index = index_at(element);
  index += mix(0, p.size, p.wraps && index < 0);
  return mix(NOWHERE, index, uint(index) < uint(p.size));
}

uint first_bad = PADDING;

// As checked_index(), but it reports a bad one. That comes at the end, by report_bad_index(), so
// that no load waits on a branch.
int noted_index(uint element) {
  int index = checked_index(element);
  first_bad = min(first_bad, mix(PADDING, element, index == NOWHERE));
  return index;
}

void report_bad_index() {
  if (first_bad != PADDING) {
    fault(first_bad);
  }
}
