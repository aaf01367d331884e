// The matrix units' core, on two batches of matrices.
#include "matmul/chunks.glsl"

DEFINE_CHUNK_LOADER(left, p.rows, LEFT_ALONG_TERMS)
DEFINE_CHUNK_LOADER(right, p.width, RIGHT_ALONG_TERMS)

#include "matmul/fragments.glsl"
