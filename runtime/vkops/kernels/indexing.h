// The indexing family. A spec says which elements its indices select, then takes or puts them.
#pragma once

#include "vkops/kernels/indexing/advanced.h"
#include "vkops/kernels/indexing/bags.h"
#include "vkops/kernels/indexing/masks.h"
#include "vkops/kernels/indexing/scatter.h"
#include "vkops/kernels/indexing/selection.h"
