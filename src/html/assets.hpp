// The viewer's scripts and styles, which viewer/CMakeLists.txt bundles into the program.
#pragma once

#include <string_view>

namespace runback::html::assets {

extern const std::string_view rocket_league_js, rocket_league_css, uoservice_js, uoservice_css,
    app_js, app_css, drive_js, drive_css;

}  // namespace runback::html::assets
