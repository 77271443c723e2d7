#pragma once

#include <string>

#include "core/page.hpp"

namespace runback::html {

/// One file that needs nothing else. Throws an Error in a build without the viewer.
std::string to_html(const Page& page);
/// The page of `runback app`, which talks only to the server that it came from.
std::string app_page();
/// The app's page for driving.
std::string drive_page();

}  // namespace runback::html
