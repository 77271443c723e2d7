#include "inputs/file_finder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "os/zip.hpp"

namespace runback::inputs {

namespace fs = std::filesystem;

SparseFile Input::open() const {
  if (!failure.empty()) throw Error(failure);
  return path.native().size() == 1 && path == "-" ? SparseFile(os::File::standard_input())
                                                  : SparseFile::open(path);
}

Input one_file_in(const fs::path& path) {
  if (!is_zip(path)) return {path};
  FileFinder finder({path}, all_extensions());
  std::optional<Input> first = finder.next();
  if (!first) return {path, false, "the zip file has no replay"};
  if (!finder.next()) return {std::move(first->path), false, std::move(first->failure)};
  return {
      path, false,
      formatted("the zip file has several replays; name one, such as {}", to_utf8(first->path))};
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
        {path.native(), path != "-" && (fs::is_directory(path, unreadable) || is_zip(path))});
  }
}

std::optional<Input> FileFinder::next() {
  while (!stack_.empty()) {
    Listing& listing = stack_.back();
    if (listing.entries.empty()) {
      stack_.pop_back();
      continue;
    }
    const Entry entry = std::move(listing.entries.back());
    listing.entries.pop_back();
    if (entry.is_unusable) {
      return Input{listing.folder, true,
                   formatted("its member {} has a name that is repeated or leads out of it",
                             to_utf8(entry.name))};
    }
    Input input{listing.folder / entry.name, stack_.size() > 1};
    if (!entry.is_folder) return input;
    try {
      is_zip(input.path) ? enter_zip(input.path) : enter(input.path);
    } catch (const Error& error) {
      input.failure = error.what();
      return input;
    } catch (const fs::filesystem_error& error) {
      input.failure = formatted("cannot search the folder: {}", error.code().message());
      return input;
    }
  }
  return std::nullopt;
}

bool FileFinder::is_wanted(const fs::path& name) const {
  const std::string extension = to_utf8(name.extension());
  return std::ranges::any_of(
      extensions_, [&](auto known) { return equal_ignoring_ascii_case(known, extension); });
}

void FileFinder::enter_zip(const fs::path& zip) {
  if (!entered_.insert(fs::canonical(zip)).second) return;
  Listing listing{zip, {}};
  std::set<std::string> seen;
  for (const std::string& text : ZipFile(zip).names()) {
    const fs::path name = to_path(text).make_preferred();
    // A Mac adds notes of its own under the names of the files. Reading a zip in a zip says why
    // not.
    if (text.starts_with("__MACOSX/") || !(is_wanted(name) || has_extension(name, ".zip")))
      continue;
    const bool is_plain = !name.has_root_path() &&
                          name.native() == name.lexically_normal().native() &&
                          *name.begin() != "..";
    listing.entries.push_back({name.native(), false, !is_plain || !seen.insert(text).second});
  }
  std::ranges::sort(listing.entries, std::greater(), &Entry::name);
  stack_.push_back(std::move(listing));
}

void FileFinder::enter(const fs::path& folder) {
  if (!entered_.insert(fs::canonical(folder)).second) return;
  Listing listing{folder, {}};
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path name = entry.path().filename();
    std::error_code broken_link;
    if (entry.is_directory(broken_link)) {
      listing.entries.push_back({name.native(), true});
    } else if (is_wanted(name) &&
               (entry.is_regular_file(broken_link) || !entry.is_other(broken_link))) {
      listing.entries.push_back({name.native(), false});  // a pipe would block the whole run
    }
  }
  std::ranges::sort(listing.entries, std::greater(), &Entry::name);
  stack_.push_back(std::move(listing));
}

}  // namespace runback::inputs
