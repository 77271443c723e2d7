#include "store/plugin_installation.hpp"

#include <algorithm>
#include <sstream>
#include <string>

#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "os/platform.hpp"
#include "store/earlier_folders.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

constexpr Bytes load_line = "plugin load runback";
constexpr Bytes byte_order_mark = "\xEF\xBB\xBF";
constexpr const char* close_the_game = "if the game is running, close it and try again";

bool is_load_line(Bytes line) {
  std::istringstream command(std::string(line.substr(0, line.find("//"))));
  std::string words;
  for (std::string word; command >> word;) words += (words.empty() ? "" : " ") + word;
  std::erase(words, '"');
  if (words.ends_with(';')) words.pop_back();
  return equal_ignoring_ascii_case(words, load_line);
}

Buffer without_load_lines(Bytes list) {
  Buffer rest(list.starts_with(byte_order_mark) ? byte_order_mark : "");
  list.remove_prefix(rest.size());
  while (!list.empty()) {
    const Bytes line = list.substr(0, std::min(list.find('\n'), list.size() - 1) + 1);
    if (!is_load_line(line)) rest += line;
    list.remove_prefix(line.size());
  }
  return rest;
}

Buffer with_load_line(Buffer list) {
  const bool has_bare_newlines = list.find('\n') != Buffer::npos && list.find('\r') == Buffer::npos;
  const Bytes newline = has_bare_newlines ? "\n" : "\r\n";
  if (!list.empty() && !list.ends_with('\n')) list += newline;
  return list.append(load_line).append(newline);
}

}  // namespace

fs::path dll_beside_program() {
  fs::path beside = platform::program_path().parent_path() / plugin_file_name;
  if (std::error_code absent; !fs::exists(beside, absent))
    fail("there is no {}; unpack the whole of a zip that has the plugin", to_utf8(beside));
  return beside;
}

Home PluginInstallation::home() const {
  const std::string text = text_in(read_file_if_any(home_note()).value_or(""));
  // Wine has the root of Linux as this drive.
  const bool is_under_wine = fs::path::preferred_separator == '\\' && text.starts_with('/');
  const fs::path noted = to_path((is_under_wine ? "Z:" : "") + text);
  std::error_code absent;
  return fs::is_directory(noted, absent) ? Home(noted) : Home::of_user();
}

bool PluginInstallation::is_from_earlier_version() const {
  std::error_code absent;
  return has_dll() && !fs::exists(home_note(), absent);
}

fs::path PluginInstallation::settings_tab() const {
  return root_ / "plugins" / "settings" / "runback.set";
}

bool PluginInstallation::has_dll() const {
  std::error_code absent;
  return fs::is_regular_file(dll(), absent);
}

bool PluginInstallation::loads_at_start() const {
  const Buffer list = read_plugin_list();
  return without_load_lines(list) != list;
}

void PluginInstallation::install(const fs::path& new_dll, const Home& home) const {
  const Buffer content = naming_file(new_dll, [&] { return read_file(new_dll); });
  if (!content.starts_with("MZ")) fail("{}: it is not a Windows DLL", to_utf8(new_dll));
  const bool is_listed = loads_at_start();  // first, so that a bad list leaves nothing half done
  const Warnings problems = bring_in(home.lock(), data_folder());
  if (!problems.empty()) throw Error(problems.front());
  try {
    write_new_file(dll(), content, true);
  } catch (const Error& error) {
    fail("{}; {}", error.what(), close_the_game);
  }
  write_new_file(home_note(), to_utf8(fs::absolute(home.root())), true);
  if (!is_listed) write_plugin_list(with_load_line(read_plugin_list()));
}

void PluginInstallation::uninstall() const {
  const bool is_listed = loads_at_start();
  try {
    for (const fs::path& path : {dll(), settings_tab(), home_note()}) remove_file(path);
  } catch (const Error& error) {
    fail("{}; {}", error.what(), close_the_game);
  }
  if (is_listed) write_plugin_list(without_load_lines(read_plugin_list()));
}

Buffer PluginInstallation::read_plugin_list() const {
  Buffer list = read_file_if_any(plugin_list()).value_or("");
  if (list.find('\0') != Buffer::npos)
    fail("{}: it is not plain text; save it as UTF-8", to_utf8(plugin_list()));
  return list;
}

void PluginInstallation::write_plugin_list(Bytes list) const {
  // Replacing a link would cut the list off from the file that the player keeps elsewhere.
  std::error_code absent;
  const bool is_link = fs::is_symlink(plugin_list(), absent);
  write_new_file(is_link ? fs::weakly_canonical(plugin_list()) : plugin_list(), list, true);
}

}  // namespace runback
