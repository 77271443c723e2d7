#include "runback/replay.hpp"

#include <utility>

#include "core/text.hpp"
#include "os/input_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/read/usual_player.hpp"
#include "rocket_league/replay/summary.hpp"

namespace runback::rocket_league {

Replay::Replay(std::shared_ptr<const Match> match, std::string file_name)
    : match_(std::move(match)), file_name_(std::move(file_name)) {}

Replay Replay::open(const std::filesystem::path& path) {
  Match match = naming_file(path, [&] { return UsualPlayer({path}).read(read_file(path)); });
  return {std::make_shared<const Match>(std::move(match)), to_utf8(path.filename())};
}

Replay Replay::from_bytes(std::string_view bytes, std::string file_name) {
  return {std::make_shared<const Match>(read_match(bytes)), std::move(file_name)};
}

Summary Replay::summary() const {
  return summarise(*match_);
}

std::vector<Moment> Replay::marked_moments() const {
  return rocket_league::marked_moments(*match_);
}

Moment Replay::goal(int number) const {
  return moment_of_goal(*match_, number);
}

std::vector<Found> Replay::find(PlayerId player, const std::vector<MomentKind>& kinds) const {
  return moments_of(*match_, player, kinds);
}

Scenario Replay::scenario(const Moment& moment, const ScenarioOptions& options) const {
  return cut_scenario(*match_, file_name_, moment, options);
}

}  // namespace runback::rocket_league
