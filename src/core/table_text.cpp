#include "core/table_text.hpp"

#include <string>

#include "core/json_writer.hpp"
#include "core/text.hpp"

namespace runback {
namespace {

bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos &&
         std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

void append_cell(std::string& out, std::string_view text) {
  // Some spreadsheets split on semicolons or tabs, and would start a new cell there.
  const bool quoted = text.empty() || text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  if (quoted) out += '"';
  if (looks_like_formula(text) || text.starts_with('\t') || text.starts_with('\r')) out += '\'';
  while (!text.empty()) {
    const std::size_t plain = std::min(text.find_first_of("\"\t\r\n"), text.size());
    out += printable(text.substr(0, plain));  // CSV is often shown in a terminal
    if (plain < text.size()) out.append(text[plain] == '"' ? 2 : 1, text[plain]);
    text.remove_prefix(std::min(plain + 1, text.size()));
  }
  if (quoted) out += '"';
}

void append_cell(std::string& /*out*/, std::nullopt_t /*null*/) {}

template <class Number>
  requires std::is_arithmetic_v<Number>
void append_cell(std::string& out, Number number) {
  JsonWriter(out).value(number);
}

void append_csv_line(std::string& out, const Table& table, auto append_column) {
  for (const Column& column : table.columns) {
    if (&column != table.columns.data()) out += ',';
    append_column(column);
  }
}

void append_row(std::string& out, const Table& table, std::size_t row, TableFormat format) {
  if (format == TableFormat::csv) {
    append_csv_line(out, table, [&](const Column& column) {
      column.visit(row, [&](auto value) { append_cell(out, value); });
    });
    return;
  }
  JsonWriter json(out);
  json.object([&] {
    for (const Column& column : table.columns) {
      column.visit(row, [&](auto value) { json.member(column.name(), value); });
    }
  });
}

}  // namespace

void write_table(const Table& table, TableFormat format, const ByteSink& sink) {
  constexpr std::size_t chunk = 65'536;
  std::string out;
  if (format == TableFormat::csv) {
    append_csv_line(out, table, [&](const Column& column) { out += column.name(); });
    out += '\n';
  }
  for (std::size_t row = 0; row < table.rows; ++row) {
    append_row(out, table, row, format);
    out += '\n';
    if (out.size() < chunk) continue;
    sink(out);
    out.clear();
  }
  sink(out);
}

}  // namespace runback
