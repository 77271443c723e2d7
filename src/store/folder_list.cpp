#include "store/folder_list.hpp"

#include <algorithm>
#include <sstream>

#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "store/history.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folders_format = "runback.folders";
constexpr std::string_view folders_heading = "runback.folders 1";

fs::path folders_file(const Home& home) {
  return home.root() / "folders.txt";
}

void write_folders(const Home& home, const std::vector<fs::path>& folders) {
  std::string text = formatted("{}\n", folders_heading);
  for (const fs::path& folder : folders) text += to_utf8(folder) + '\n';
  write_new_file(folders_file(home), text, true);
}

std::vector<fs::path> parse_folders(Bytes file) {
  std::string text = text_in(file);
  if (!is_plain_text(text)) fail("it is not plain text in UTF-8; save it with that encoding");
  std::ranges::replace(text, '\r', '\n');
  std::vector<fs::path> folders;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const fs::path folder = folder_named(line);
    if (to_utf8(folder).starts_with(folders_format)) {
      if (to_utf8(folder) != folders_heading)
        fail("its first line should be \"{}\"", folders_heading);
    } else if (!folder.empty() && std::ranges::find(folders, folder) == folders.end()) {
      folders.push_back(folder);
    }
  }
  return folders;
}

}  // namespace

fs::path folder_named(std::string_view text) {
  constexpr std::string_view around = " \t\r\n\"";
  text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
  text = text.substr(0, text.find_last_not_of(around) + 1);
  if (text.size() > 1 && text.starts_with('\'') && text.ends_with('\''))
    text = text.substr(1, text.size() - 2);
  const fs::path folder = to_path(text).lexically_normal();
  return folder.has_filename() ? folder : folder.parent_path();
}

std::vector<fs::path> chosen_folders(const Home& home) {
  const Buffer file = read_file_if_any(folders_file(home)).value_or("");
  return naming_file(folders_file(home), [&] { return parse_folders(file); });
}

void choose_folder(const LockedHome& home, const fs::path& folder) {
  std::vector<fs::path> folders = chosen_folders(home);
  std::erase(folders, folder);
  folders.push_back(folder);
  write_folders(home, folders);
}

std::string forget_folder(const LockedHome& home, const fs::path& folder) {
  std::vector<fs::path> folders = chosen_folders(home);
  if (std::erase(folders, folder) == 0) fail("{} is not in the list", to_utf8(folder));
  const Loss loss{.kind = Loss::folder,
                  .label = "Forgot the folder " + to_utf8(folder),
                  .file = home.drills(),
                  .content = to_utf8(folder)};
  return change_undoably(home, loss, [&] { write_folders(home, folders); });
}

}  // namespace runback
