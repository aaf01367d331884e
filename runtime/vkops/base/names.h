#pragma once

#include <string_view>

#include "vkops/base/error.h"

namespace vkops {

/// The choice whose text is `name`. The error lists the choices.
template <typename Range>
auto find_by_name(const Range& choices, std::string_view what, std::string_view name) {
  for (const auto& choice : choices) {
    if (to_text(choice) == name) {
      return choice;
    }
  }
  fail(what, " is '", name, "', but must be one of: ", join(choices));
}

}  // namespace vkops
