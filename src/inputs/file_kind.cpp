#include "inputs/file_kind.hpp"

#include "core/signatures.hpp"
#include "core/text.hpp"

namespace runback::inputs {

bool has_extension(const std::filesystem::path& name, std::string_view extension) {
  return equal_ignoring_ascii_case(to_utf8(name.extension()), extension);
}

FileKind kind_of(Bytes file, const std::filesystem::path& name) {
  if (signatures::looks_like_mpq(file)) return FileKind::uoservice;
  if (signatures::looks_like_replay(file)) return FileKind::rocket_league;
  if (signatures::looks_like_pack(file)) return FileKind::pack;
  signatures::refuse_packed(file);
  if (signatures::looks_like_training_pack(file) || has_extension(name, training_pack_extension))
    return FileKind::training_pack;
  using namespace std::string_view_literals;
  constexpr Bytes byte_order_marks_and_space = "\xEF\xBB\xBF\xFF\xFE\0 \t\r\n"sv;
  const std::size_t first = file.find_first_not_of(byte_order_marks_and_space);
  if (first != Bytes::npos && file[first] == '{') return FileKind::scenario;
  if (has_extension(name, uoservice_extension)) return FileKind::uoservice;
  if (has_extension(name, pack_extension)) return FileKind::pack;
  return has_extension(name, scenario_extension) ? FileKind::scenario : FileKind::rocket_league;
}

}  // namespace runback::inputs
