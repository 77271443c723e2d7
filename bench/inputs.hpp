#pragma once

#include <filesystem>
#include <vector>

#include "core/bytes.hpp"

namespace runback::bench {

/// The files named on the command line.
std::vector<std::filesystem::path>& paths();
std::vector<Buffer> read_files();

}  // namespace runback::bench
