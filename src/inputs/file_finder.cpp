#include "inputs/file_finder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::inputs {

namespace fs = std::filesystem;

os::File Input::open() const {
  if (!failure.empty()) throw Error(failure);
  return path.native().size() == 1 && path == "-" ? os::File::standard_input()
                                                  : os::File::open_for_reading(path);
}

std::vector<fs::path> existing_folders(std::vector<fs::path> paths) {
  std::erase_if(paths, [](const fs::path& path) {
    std::error_code absent;
    return !fs::is_directory(path, absent);
  });
  return paths;
}

std::vector<fs::path> contents_of(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code absent;
  for (fs::directory_iterator entry(folder, absent), end; entry != end; entry.increment(absent))
    found.push_back(entry->path());
  std::ranges::sort(found);
  return found;
}

std::vector<fs::path> subfolders(const fs::path& folder) {
  return existing_folders(contents_of(folder));
}

std::vector<fs::path> files_below(const fs::path& folder,
                                  std::vector<std::string_view> extensions) {
  std::vector<fs::path> files;
  FileFinder finder(existing_folders({folder}), std::move(extensions));
  while (const auto input = finder.next()) files.push_back(input->path);
  return files;
}

FileFinder::FileFinder(const std::vector<fs::path>& paths, std::vector<std::string_view> extensions)
    : extensions_(std::move(extensions)), stack_(1) {
  for (const fs::path& path : std::views::reverse(paths)) {
    std::error_code unreadable;  // opening it as a file will say why
    stack_.front().entries.push_back(
        {path.native(), path != "-" && fs::is_directory(path, unreadable)});
  }
}

std::optional<Input> FileFinder::next() {
  while (!stack_.empty()) {
    Listing& listing = stack_.back();
    if (listing.entries.empty()) {
      stack_.pop_back();
      continue;
    }
    Input input{listing.folder / listing.entries.back().name, stack_.size() > 1};
    const bool is_folder = listing.entries.back().is_folder;
    listing.entries.pop_back();
    if (!is_folder) return input;
    try {
      enter(input.path);
    } catch (const fs::filesystem_error& error) {
      input.failure = formatted("cannot search the folder: {}", error.code().message());
      return input;
    }
  }
  return std::nullopt;
}

void FileFinder::enter(const fs::path& folder) {
  if (!entered_.insert(fs::canonical(folder)).second) return;
  Listing listing{folder, {}};
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path name = entry.path().filename();
    const std::string extension = to_utf8(name.extension());
    const bool wanted = std::ranges::any_of(
        extensions_, [&](auto known) { return equal_ignoring_ascii_case(known, extension); });
    std::error_code broken_link;
    if (entry.is_directory(broken_link)) {
      listing.entries.push_back({name.native(), true});
    } else if (wanted && (entry.is_regular_file(broken_link) || !entry.is_other(broken_link))) {
      listing.entries.push_back({name.native(), false});  // a pipe would block the whole run
    }
  }
  std::ranges::sort(listing.entries, std::greater(), &Entry::name);
  stack_.push_back(std::move(listing));
}

}  // namespace runback::inputs
