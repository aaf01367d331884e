// Sums that keep their rounding errors, so that the order of the terms hardly matters.

// Returns a + b, and adds what the rounding dropped to `lost`.
float add_compensated(float a, float b, inout float lost) {
  precise float sum = a + b;
  precise float from_b = sum - a;
  precise float dropped = (a - (sum - from_b)) + (b - from_b);
  lost += dropped;
  return sum;
}

// Once a sum is not finite, neither is what it lost.
float compensated_total(float sum, float lost) {
  return isnan(lost) || isinf(lost) ? sum : sum + lost;
}
