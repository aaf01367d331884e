#pragma once

#include <string>

#include "includes.h"

namespace vkops::tools {

/// A validated module without debug information. It throws the compiler's or the validator's log.
Words compile(const fs::path& path, const std::string& source, Includes& includes);

}  // namespace vkops::tools
