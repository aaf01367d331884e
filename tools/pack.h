#pragma once

#include <map>
#include <string>

#include "files.h"

namespace vkops::tools {

/// The modules, by variant, as runtime/vkops/graph/shader_pack.h reads them.
Words pack(const std::map<std::string, Words>& modules);

}  // namespace vkops::tools
