// Before the SDK, which would otherwise declare some of it in its own way.
#include <windows.h>

#include "plugin/game.hpp"
#include "plugin/loader.hpp"

namespace runback::test {
namespace {

constexpr const wchar_t* plugin_name = L"runback.dll";

}  // namespace

const BakkesMod::Plugin::PluginInfo& open_plugin() {
  const HMODULE library = LoadLibraryW(plugin_name);
  crash_unless(library != nullptr, "runback.dll does not load");
  const auto* exports = reinterpret_cast<const void*>(GetProcAddress(library, "exports"));
  crash_unless(exports != nullptr, "runback.dll has no exports");
  return *static_cast<const BakkesMod::Plugin::PluginInfo*>(exports);
}

void close_plugin() {
  FreeLibrary(GetModuleHandleW(plugin_name));
  // A thread of Windows' pool holds the DLL until it has left the DLL's code.
  for (int waits = 0; waits < 5'000 && GetModuleHandleW(plugin_name) != nullptr; ++waits) Sleep(1);
  crash_unless(GetModuleHandleW(plugin_name) == nullptr, "runback.dll stays loaded");
}

}  // namespace runback::test
