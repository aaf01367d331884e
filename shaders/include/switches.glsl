// What the host's policy turns on. Inside loops, select on these with mix(): SwiftShader keeps even
// a branch on a specialization constant.
layout(constant_id = 0) const uint SWITCHES = 0u;
const bool EXACT_HALF_PACKING = (SWITCHES & 1u) != 0u;
const bool CHECKS_BOUNDS = (SWITCHES & 2u) != 0u;
