#pragma once

#include <string>
#include <vector>

namespace runback::cli {

using Row = std::vector<std::string>;

/// Lines with aligned columns. The cells are escaped for the terminal.
std::string align_columns(std::vector<Row> rows, std::string_view indent = {});

/// An indented table after an empty line, or nothing if it has only its heading row.
std::string section(std::vector<Row> rows);

}  // namespace runback::cli
