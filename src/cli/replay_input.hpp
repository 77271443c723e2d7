// How the commands read a Rocket League replay.
#pragma once

#include "cli/file_run.hpp"
#include "os/input_file.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {

/// Reads a few kilobytes or, under --strict, all that the checksums cover.
inline rocket_league::MarkedReplay marks_in(SparseFile& file, const FileTask& task) {
  using rocket_league::wire::Verify;
  return read_marks(ByteReader(file), task.strict ? Verify::both : Verify::header);
}

}  // namespace runback::cli
