#pragma once

#include <cstdint>

#include "core/bytes.hpp"
#include "core/table.hpp"

namespace runback {

enum class TableFormat : std::uint8_t { csv, jsonl };

/// In CSV a null is an empty cell, and text that a spreadsheet would run as a formula gets an
/// apostrophe in front.
void write_table(const Table& table, TableFormat format, const ByteSink& sink);

}  // namespace runback
