// What the host's policy turns on. Inside loops, select on these with mix(): SwiftShader keeps even
// a branch on a specialization constant.
layout(constant_id = 0) const uint SWITCHES = 0u;
const bool EXACT_HALF_PACKING = (SWITCHES & 1u) != 0u;
const bool CHECKS_BOUNDS = (SWITCHES & 2u) != 0u;
const bool SHORT_CODE = (SWITCHES & 4u) != 0u;

// Always 1. With SHORT_CODE the driver cannot know that, so a loop with this step stays rolled.
#define ROLLED_STEP (1u + mix(0u, gl_NumWorkGroups.z >> 31, SHORT_CODE))

// What lies in place of a binding that widens: 0 for its own dtype, or else 1 + a dtype of 8 bits.
#define BYTES_AT(binding) (SWITCHES >> min(2 * binding + 2, 30) & 3u)
