#include "store/hand_over.hpp"

#include <algorithm>

#include "os/input_file.hpp"
#include "os/output_file.hpp"

namespace runback {
namespace {

std::filesystem::path hand_over_file(const Home& home) {
  return home.drills() / "next.txt";
}

}  // namespace

void hand_over(const LockedHome& home, const HandOver& wanted) {
  std::string text = to_utf8(wanted.file.lexically_relative(home.drills()));
  if (!wanted.drill_id.empty()) text += '\n' + wanted.drill_id;
  write_new_file(hand_over_file(home), text, true);
}

std::optional<HandOver> take_hand_over(const Home& home) {
  // Taken away before it is read, so that a newer one is not removed unread.
  const std::filesystem::path taken = home.drills() / "next.taken";
  std::error_code absent;
  std::filesystem::rename(hand_over_file(home), taken, absent);
  if (absent) return std::nullopt;
  const Buffer text = read_file_if_any(taken).value_or("");
  remove_file(taken);

  const std::size_t end = std::min(text.find('\n'), text.size());
  const std::filesystem::path name = to_path(text.substr(0, end));
  const std::filesystem::path file = (home.drills() / name).lexically_normal();
  return HandOver{home.has_in_drills(file) ? file : home.drills() / name.filename(),
                  text.substr(std::min(end + 1, text.size()))};
}

}  // namespace runback
