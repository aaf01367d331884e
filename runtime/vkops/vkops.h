// The C++ API: devices, graphs and the typed op functions.
#pragma once

#include "vkops/base/error.h"
#include "vkops/graph/graph.h"
#include "vkops/ops.h"
#include "vkops/tensor/staging.h"
#include "vkops/vk/device.h"
