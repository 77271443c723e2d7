#include "app/file_kind.hpp"

#include "rocket_league/wire/container.hpp"

namespace runback::app {

FileKind kind_of(Bytes file) {
  if (rocket_league::wire::looks_like_replay(file)) return FileKind::rocket_league;
  using namespace std::string_view_literals;
  constexpr Bytes byte_order_marks_and_space = "\xEF\xBB\xBF\xFF\xFE\0 \t\r\n"sv;
  const std::size_t first = file.find_first_not_of(byte_order_marks_and_space);
  return first != Bytes::npos && file[first] == '{' ? FileKind::scenario : FileKind::rocket_league;
}

}  // namespace runback::app
