// An unrolled loop. It is not in the prelude, where it would take the name from users' kernels.
#define EACH(i, count) [[unroll]] for (uint i = 0u; i < count; ++i)
