#include "store/history.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

#include <nlohmann/json.hpp>

#include "core/json_writer.hpp"
#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view loss_format = "runback.undo";
constexpr int loss_version = 1;
constexpr std::string_view loss_extension = ".undo";

fs::path path_of_loss(const Home& home, const std::string& id) {
  if (!parse_number<std::uint64_t>(id)) fail("there is no such change");
  return home.root() / "undo" / formatted("{}{}", id, loss_extension);
}

Buffer bytes_of(const Loss& loss, const Home& home) {
  Buffer bytes;
  JsonWriter json(bytes);
  json.object([&] {
    json.member("format", loss_format);
    json.member("version", loss_version);
    json.member("kind", Loss::kinds[loss.kind]);
    json.member("label", loss.label);
    std::string name = to_utf8(loss.file.lexically_relative(home.drills()));
    std::ranges::replace(name, static_cast<char>(fs::path::preferred_separator), '/');
    json.member("file", name);
    json.member("drill", loss.drill_id);
    json.member("place", loss.place);
  });
  return bytes + '\n' + loss.content;
}

/// From the record's first line.
Loss heading_in(Bytes record, const Home& home, const fs::path& path) try {
  const auto json = nlohmann::json::parse(record.substr(0, record.find('\n')));
  const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
  if (text("format") != loss_format || json.at("version") != loss_version)
    fail("this is a record of another version");
  const fs::path file = (home.drills() / to_path(text("file"))).lexically_normal();
  if (!home.has_in_drills(file)) fail("it is about a file outside the drills");
  return {.kind = static_cast<Loss::Kind>(index_among(Loss::kinds, text("kind"))),
          .label = text("label"),
          .file = file,
          .drill_id = text("drill"),
          .place = json.at("place").get<int>(),
          .id = to_utf8(path.stem())};
} catch (const nlohmann::json::exception&) {
  fail("the record of this change is damaged");
}

}  // namespace

std::string change_undoably(const LockedHome& home, const Loss& loss,
                            const std::function<void()>& change) {
  using namespace std::chrono;
  auto time = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
  for (std::error_code absent; exists(path_of_loss(home, std::to_string(time)), absent);) ++time;
  std::string id = std::to_string(time);
  write_new_file(path_of_loss(home, id), bytes_of(loss, home), false);
  try {
    change();
  } catch (const Error&) {
    forget_loss(home, id);
    throw;
  }
  return id;
}

std::vector<Loss> recent_losses(const Home& home, std::size_t count) {
  const std::vector<fs::path> paths = inputs::files_below(home.root() / "undo", {loss_extension});
  std::vector<Loss> losses;
  for (const fs::path& path : std::views::reverse(paths)) {
    if (losses.size() == count) break;
    try {
      constexpr std::size_t longest_heading = 65'536;
      SparseFile file(os::File::open_for_reading(path));
      losses.push_back(
          heading_in(file.bytes_from(0, std::min(file.size(), longest_heading)), home, path));
    } catch (const Error& error) {
      losses.push_back(
          {.label = formatted("{}: {}", to_utf8(path), error.what()), .id = to_utf8(path.stem())});
    }
  }
  return losses;
}

Loss read_loss(const Home& home, const std::string& id) {
  const fs::path path = path_of_loss(home, id);
  const std::optional<Buffer> record = read_file_if_any(path);
  if (!record) fail("this change has been undone already");
  Loss loss = naming_file(path, [&] { return heading_in(*record, home, path); });
  loss.content = record->substr(std::min(record->find('\n'), record->size() - 1) + 1);
  return loss;
}

void forget_loss(const LockedHome& home, const std::string& id) {
  remove_file(path_of_loss(home, id));
}

}  // namespace runback
