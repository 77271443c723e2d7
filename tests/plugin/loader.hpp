// How the stand-in reaches the plugin: linked into the tests, or on Windows as runback.dll.
#pragma once

#include "sdk.hpp"

namespace runback::test {

const BakkesMod::Plugin::PluginInfo& open_plugin();
void close_plugin();

}  // namespace runback::test
