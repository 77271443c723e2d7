#include "inputs/file_kind.hpp"

#include "core/signatures.hpp"
#include "core/text.hpp"

namespace runback::inputs {

FileKind kind_of(Bytes file, const std::filesystem::path& name) {
  if (signatures::looks_like_mpq(file)) return FileKind::uoservice;
  if (signatures::looks_like_replay(file)) return FileKind::rocket_league;
  signatures::refuse_packed(file);
  using namespace std::string_view_literals;
  constexpr Bytes byte_order_marks_and_space = "\xEF\xBB\xBF\xFF\xFE\0 \t\r\n"sv;
  const std::size_t first = file.find_first_not_of(byte_order_marks_and_space);
  if (first != Bytes::npos && file[first] == '{') return FileKind::scenario;
  const std::string extension = to_utf8(name.extension());
  if (equal_ignoring_ascii_case(extension, uoservice_extension)) return FileKind::uoservice;
  return equal_ignoring_ascii_case(extension, scenario_extension) ? FileKind::scenario
                                                                  : FileKind::rocket_league;
}

}  // namespace runback::inputs
