// An unrolled loop. It is not in the prelude, where it would take the name from users' kernels.
#define EACH(i, count) [[unroll]] for (uint i = 0u; i < count; ++i)
// One whose body is so long that SHORT_CODE keeps it rolled.
#define EACH_LONG(i, count) [[unroll]] for (uint i = 0u; i < count; i += ROLLED_STEP)
