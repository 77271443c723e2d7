#include "plugin/loader.hpp"

extern "C" BakkesMod::Plugin::PluginInfo exports;

namespace runback::test {

const BakkesMod::Plugin::PluginInfo& open_plugin() {
  return exports;
}

void close_plugin() {}

}  // namespace runback::test
