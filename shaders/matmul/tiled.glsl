// The tile core, on two batches of matrices.
#include "matmul/matrix.glsl"

DEFINE_MATRIX_LOADER(left, p.rows, LEFT_READING)
DEFINE_MATRIX_LOADER(right, p.width, RIGHT_READING)

#include "matmul/tile.glsl"
