#pragma once

// Our own declarations are all in one file.
#include <bakkesmod/plugin/bakkesmodplugin.h>
