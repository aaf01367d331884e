// Any view.
#define position_of walk_view
#include "include/gather.glsl"
