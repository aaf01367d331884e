// A slot holds the number of a partial result, counted from 1. A plain value that fits 31 bits is
// held in the slot itself, which spares a write and a read far away in memory.
const uint EMPTY = 0u;
const uint HOLDS_VALUE = 0x80000000u;

#if IS_FLOATING(call_dtype)
uint slot_for(float value) { return HOLDS_VALUE | floatBitsToUint(value) >> 1; }
float value_in(uint slot) { return uintBitsToFloat(slot << 1); }
#else
uint slot_for(compute_t value) { return HOLDS_VALUE | uint(value); }
compute_t value_in(uint slot) { return bitfieldExtract(int(slot), 0, 31); }
#endif

Partial partial_in(uint slot) {
  if (slot >= HOLDS_VALUE) {
    return partial_of(value_in(slot));
  }
  return partials[slot - 1u];
}
