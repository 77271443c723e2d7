// The BakkesMod SDK. A call on a null wrapper crashes the game, so check each one, every time.
#pragma once

// The SDK declares its path functions only if this came first.
#include <filesystem>

#include <bakkesmod/plugin/bakkesmodplugin.h>
#include <bakkesmod/wrappers/Engine/EnumWrapper.h>
