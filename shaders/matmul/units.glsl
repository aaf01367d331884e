// The matrices that the device multiplies.
#if call_dtype == DTYPE_FLOAT16
#define element_t float16_t
#else
#define element_t bfloat16_t
#endif
#define LeftFragment coopmat<element_t, gl_ScopeSubgroup, UNIT_ROWS, UNIT_TERMS, gl_MatrixUseA>
#define RightFragment coopmat<element_t, gl_ScopeSubgroup, UNIT_TERMS, UNIT_COLUMNS, gl_MatrixUseB>
#define Sums coopmat<float, gl_ScopeSubgroup, UNIT_ROWS, UNIT_COLUMNS, gl_MatrixUseAccumulator>

const int BY_ROWS = gl_CooperativeMatrixLayoutRowMajor;
const int BY_COLUMNS = gl_CooperativeMatrixLayoutColumnMajor;

const uint SUBGROUPS = WORKGROUP / UNIT_LANES;
