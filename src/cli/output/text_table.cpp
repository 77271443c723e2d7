#include "cli/output/text_table.hpp"

#include <algorithm>
#include <cstddef>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::cli {
namespace {

// A moment's sentence fits. A longer cell pushes its own row aside, and not all the others.
constexpr std::size_t widest_column = 120;

/// fmt knows which characters take two cells, and shows it by how much padding it adds.
std::size_t display_width(const std::string& text) {
  return widest_column - (formatted("{:<{}}", text, widest_column).size() - text.size());
}

}  // namespace

std::string align_columns(std::vector<Row> rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    text += indent;
    for (std::size_t i = 0; i < row.size(); ++i) text += formatted("{:<{}}  ", row[i], widths[i]);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string section(std::vector<Row> rows) {
  return rows.size() > 1 ? '\n' + align_columns(std::move(rows), "  ") : "";
}

}  // namespace runback::cli
