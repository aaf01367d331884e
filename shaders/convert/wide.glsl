// Conversions to and from the 64-bit dtypes, in 32-bit integer arithmetic. A uvec2 is (low, high).

uvec2 add_wide(uvec2 a, uvec2 b) {
  uint carry;
  uint low = uaddCarry(a.x, b.x, carry);
  return uvec2(low, a.y + b.y + carry);
}

uvec2 negate_if(bool negative, uvec2 a) { return negative ? add_wide(~a, uvec2(1u, 0u)) : a; }

// The count is below 64, unless `a` is zero.
uvec2 shift_left(uvec2 a, int count) {
  uvec2 moved = count >= 32 ? uvec2(0u, a.x) : a;
  int rest = count & 31;
  return uvec2(moved.x << rest, moved.y << rest | moved.x >> 1 >> (31 - rest));
}

uvec2 shift_left(uint a, int count) { return shift_left(uvec2(a, 0u), count); }

// Counts from 64 up give zero.
uvec2 shift_right(uvec2 a, int count) {
  uvec2 moved = count >= 64 ? uvec2(0u) : count >= 32 ? uvec2(a.y, 0u) : a;
  int rest = count & 31;
  return uvec2(moved.x >> rest | moved.y << 1 << (31 - rest), moved.y >> rest);
}

// Any value of any dtype: digits * 2^(exponent - 63), with the top digit set unless it is zero.
struct Number {
  bool negative;
  bool is_nan;
  int exponent;
  uvec2 digits;
};

const int INFINITE_EXPONENT = 4096;

Number normalized(bool negative, uvec2 digits, int scale) {
  int top = digits.y != 0u ? 32 + findMSB(digits.y) : findMSB(digits.x);
  return Number(negative, false, top + scale, shift_left(digits, 63 - top));
}

Number from_integer(uvec2 bits) {
  bool negative = int(bits.y) < 0;
  return normalized(negative, negate_if(negative, bits), 0);
}

// Truncates. The result is unspecified for NaN and out of range.
uvec2 to_integer(Number number) {
  return negate_if(number.negative, shift_right(number.digits, 63 - number.exponent));
}

Number from_float(uvec2 bits, int exponent_bits, int fraction_bits) {
  int bias = (1 << (exponent_bits - 1)) - 1;
  uint head = shift_right(bits, fraction_bits).x;
  int field = int(bitfieldExtract(head, 0, exponent_bits));
  uvec2 fraction = bits ^ shift_left(head, fraction_bits);
  uvec2 digits = fraction | shift_left(uint(field != 0), fraction_bits);
  Number number =
      normalized(head >> exponent_bits != 0u, digits, max(field, 1) - bias - fraction_bits);
  if (field == 2 * bias + 1) {
    number.exponent = INFINITE_EXPONENT;
    number.is_nan = fraction != uvec2(0u);
  }
  return number;
}

// Rounds to nearest even. A carry out of the fraction raises the exponent, up to infinity.
uvec2 to_float(Number number, int exponent_bits, int fraction_bits) {
  int bias = (1 << (exponent_bits - 1)) - 1;
  int field = number.digits == uvec2(0u) ? 0 : number.exponent + bias;
  int dropped = 63 - fraction_bits + max(1 - field, 0);
  uvec2 kept = shift_right(number.digits, dropped);
  uvec2 rest = dropped > 64 ? uvec2(0u) : shift_left(number.digits, 64 - dropped);
  bool is_tie = rest == uvec2(0u, 0x80000000u);
  uint round_up = is_tie ? kept.x & 1u : rest.y >> 31;
  uvec2 base = shift_left(uint(max(field, 1) - 1), fraction_bits);
  uvec2 magnitude = add_wide(add_wide(base, kept), uvec2(round_up, 0u));
  if (field > 2 * bias) {
    uint quiet = uint(number.is_nan);
    magnitude = shift_left(uint(2 * bias + 1) << 1 | quiet, fraction_bits - 1);
  }
  return magnitude | shift_left(uint(number.negative), exponent_bits + fraction_bits);
}
