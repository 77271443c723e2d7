#pragma once

#include <string>

#include "core/page.hpp"

namespace runback::html {

/// One file that needs nothing else. Throws an Error in a build without the viewer.
std::string to_html(const Page& page);

}  // namespace runback::html
