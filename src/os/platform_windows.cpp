#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need windows.h first.
#include <shellapi.h>
#include <shlobj.h>

#include "core/format.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"

namespace runback::platform {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = 32'768;

bool has_wildcard(const fs::path& name) {
  return name.native().find_first_of(L"*?") != std::wstring::npos;
}

void add_matches(const fs::path& pattern, std::vector<fs::path>& matches) {
  WIN32_FIND_DATAW found;
  const HANDLE search = FindFirstFileW(pattern.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    const fs::path name = found.cFileName;
    if (name != "." && name != "..") matches.push_back(pattern.parent_path() / name);
  } while (FindNextFileW(search, &found) != 0);
  FindClose(search);
}

std::vector<fs::path> matches_of(const fs::path& pattern) {
  if (!has_wildcard(pattern.relative_path())) return {pattern};
  std::vector<fs::path> matches;
  for (const fs::path& folder : matches_of(pattern.parent_path())) {
    if (pattern.has_filename()) {
      add_matches(folder / pattern.filename(), matches);
    } else {
      matches.push_back(folder);
    }
  }
  return matches;
}

}  // namespace

void prepare_standard_streams() {
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  // The runtime takes NUL for a console, and would not buffer it.
  if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) == 0)
    std::setvbuf(stdout, nullptr, _IOFBF, 65'536);
  // The code page belongs to the console, which outlives us.
  static const UINT code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) == 0) return;
  std::atexit([] {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page);
  });
}

// Only a program can do that here, by replacing operator new.
void keep_freed_memory() {}

bool has_colours() {
  const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool was_double_clicked() {
  // A shell would share the console.
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1 && _isatty(_fileno(stdout)) != 0;
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> all;
  for (int index = 1; wide != nullptr && index < count; ++index) {
    all.push_back(utf16le_to_utf8(
        {reinterpret_cast<const char*>(wide[index]), sizeof(wchar_t) * std::wcslen(wide[index])}));
  }
  LocalFree(wide);
  return all;
}

std::vector<fs::path> expand_wildcards(const fs::path& pattern) {
  std::vector<fs::path> matches = matches_of(pattern);
  std::ranges::sort(matches);
  return matches.empty() ? std::vector{pattern} : matches;
}

fs::path program_path() {
  std::wstring name(longest_path, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
  return name;
}

fs::path standard_input_path() {
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (GetFileType(input) != FILE_TYPE_DISK) return {};
  std::wstring name(longest_path, L'\0');
  name.resize(GetFinalPathNameByHandleW(input, name.data(), longest_path, 0));
  return name;
}

std::optional<fs::path> documents_folder() {
  wchar_t* name = nullptr;
  std::optional<fs::path> folder;
  if (SUCCEEDED(SHGetKnownFolderPath(FOLDERID_Documents, 0, nullptr, &name))) folder = name;
  CoTaskMemFree(name);
  return folder;
}

std::string today() {
  SYSTEMTIME now;
  GetLocalTime(&now);
  return formatted("{}-{:02}-{:02}", now.wYear, now.wMonth, now.wDay);
}

std::string as_shell_argument(std::string_view path) {
  std::string text = path.starts_with('-') ? "\".\\" : "\"";
  // No quotes tame these in both cmd and PowerShell, but our wildcard finds the file all the same.
  constexpr std::u32string_view special = U"\"$`%!\u201C\u201D\u201E";
  while (!path.empty()) {
    const char32_t character = take_character(path);
    append_utf8(text,
                character < U' ' || special.find(character) != special.npos ? U'?' : character);
  }
  return text + '"';
}

bool open_in_browser(const fs::path& page) {
  constexpr std::intptr_t last_error_code = 32;
  return reinterpret_cast<std::intptr_t>(ShellExecuteW(nullptr, L"open", page.c_str(), nullptr,
                                                       nullptr, SW_SHOWNORMAL)) > last_error_code;
}

int open_for_reading(const fs::path& path) {
  const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    const DWORD reason = GetLastError();
    errno = reason == ERROR_ACCESS_DENIED       ? EACCES
            : reason == ERROR_SHARING_VIOLATION ? EBUSY
                                                : ENOENT;
    return -1;
  }
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_RDONLY);
  if (descriptor < 0) CloseHandle(file);
  return descriptor;
}

int lock(int descriptor) {
  OVERLAPPED from_start{};
  const auto file = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
  if (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start) != 0) return 0;
  errno = ENOLCK;
  return -1;
}

std::vector<fs::path> drives() {
  std::vector<fs::path> all;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((present >> (letter - 'A') & 1U) != 0) all.emplace_back(std::string{letter, ':', '\\'});
  }
  return all;
}

}  // namespace runback::platform
