#pragma once

#include <string>
#include <vector>

namespace runback::cli {

using Row = std::vector<std::string>;

/// Lines with aligned columns. The cells are escaped for the terminal.
std::string align_columns(std::vector<Row> rows, std::string_view indent = {});

}  // namespace runback::cli
