// Pairs each word of a mask's bits with its running count, so that one binding holds both, and
// reports the first true element for which none is available.
void run(uint group, uint thread) {
  uint word = group * WORKGROUP + thread;
  if (word >= flags_count) {
    return;
  }
  int flags = flags_at(word);
  int count = counts_at(word);
  tallies_put(2u * word, flags);
  tallies_put(2u * word + 1u, count);
  if (count > p.available) {
    for (int served = count - bitCount(flags); served < p.available; ++served) {
      flags &= flags - 1;
    }
    fault(flags == 0 ? PADDING : 32u * word + uint(findLSB(flags)));
  }
}
