// What the host's policy turns on. Inside loops, select on these with mix(): SwiftShader keeps even
// a branch on a specialization constant.
layout(constant_id = 0) const uint SWITCHES = 0u;
const bool EXACT_HALF_PACKING = (SWITCHES & 1u) != 0u;
const bool CHECKS_BOUNDS = (SWITCHES & 2u) != 0u;
const bool SHORT_CODE = (SWITCHES & 4u) != 0u;

// The constant end of a loop that SHORT_CODE keeps rolled, by a term that is always 0.
#define ROLLED(end) (end + mix(0u, gl_NumWorkGroups.z >> 31, SHORT_CODE))

// What lies in place of a binding that widens: 0 for its own dtype, or else 1 + a dtype of 8 bits.
#define BYTES_AT(binding) (SWITCHES >> min(2 * binding + 2, 30) & 3u)
