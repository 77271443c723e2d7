#include "rocket_league/clip/drill_source.hpp"

#include <utility>

#include "core/only_if.hpp"
#include "core/signatures.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "rocket_league/scenario/pack_index.hpp"
#include "rocket_league/scenario/trim.hpp"
#include "rocket_league/training/shot_drills.hpp"

namespace runback::rocket_league {
namespace {

/// It has a checksum of the rest, and so tells whether the pack has changed.
std::optional<Bytes> heading_of_pack(SparseFile& file) {
  constexpr std::size_t size = scenario_format::pack_heading_bytes;
  if (file.size() < size) return std::nullopt;
  const Bytes heading = file.bytes_from(0, size).substr(0, size);
  return only_if(heading.starts_with(signatures::pack), heading);
}

}  // namespace

DrillSource::DrillSource(Bytes file, const std::filesystem::path& path,
                         const UsualPlayer& usual_player)
    : file_name_(to_utf8(path.filename())) {
  switch (inputs::kind_of(file, path)) {
    case inputs::FileKind::scenario: content_ = parse_scenario(file); break;
    case inputs::FileKind::pack: content_ = parse_pack(file); break;
    case inputs::FileKind::training_pack:
      content_ = training::drills_of(training::parse_training_pack(file), file_name_);
      break;
    default: content_ = usual_player.read(file);
  }
}

DrillSource::DrillSource(Match match, const std::filesystem::path& path)
    : file_name_(to_utf8(path.filename())), content_(std::move(match)) {}

Scenario DrillSource::before_clipping(const DrillChoice& choice) const {
  if (pack() != nullptr)
    return drill_of(*pack(),
                    choice.id ? number_of_drill(*pack(), *choice.id) : choice.number.value_or(1));
  if (match() == nullptr) return std::get<Scenario>(content_);
  return cut_scenario(*match(), file_name_,
                      choice.moment ? *choice.moment : moment_of_mark(*match(), 1), choice.options);
}

Scenario DrillSource::drill(const DrillChoice& choice) const {
  if (!choice.clip) return before_clipping(choice);
  const auto [first, last, driver] = *choice.clip;
  if (match() == nullptr || choice.moment)
    return trimmed(before_clipping(choice), first, last, driver);
  ScenarioOptions options = choice.options;
  options.first_frame = first;
  options.player = driver;
  return cut_scenario(*match(), file_name_, {last}, options);
}

std::shared_ptr<const DrillSource> DrillSources::open(const std::filesystem::path& path,
                                                      const UsualPlayer& usual_player) {
  return naming_file(path, [&] {
    SparseFile file = SparseFile::open(path);
    const std::scoped_lock lock(mutex_);
    const bool was_last = last_ && path == path_;
    if (was_last && heading_of_pack(file) == bytes_) return last_;
    Buffer bytes = std::move(file).read_all();
    if (!was_last || bytes != bytes_) {
      last_ = std::make_shared<const DrillSource>(bytes, path, usual_player);
      path_ = path;
      bytes_ = bytes.starts_with(signatures::pack)
                   ? bytes.substr(0, scenario_format::pack_heading_bytes)
                   : std::move(bytes);
    }
    return last_;
  });
}

}  // namespace runback::rocket_league
