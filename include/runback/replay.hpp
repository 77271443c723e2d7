// A Rocket League replay, decoded, and the scenarios that can be cut from it.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runback/error.hpp"
#include "runback/marks.hpp"
#include "runback/play.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

struct Summary {
  ReplayLabel label;
  std::string guid;  ///< the same in every recording of one online match; else empty
  std::string mode;
  std::vector<std::string> mutators;
  int frames = 0;
  double seconds = 0;  ///< from the first frame to the last
  std::array<int, 2> score{};
  std::vector<Player> players;  ///< everyone who drove, indexed by id
  std::optional<PlayerId> recorder;
  std::vector<Goal> goals;
  std::vector<Mark> marks;          ///< with kinds and times decided from the frames
  std::vector<FrameRange> missing;  ///< the frames that could not be decoded
  Warnings warnings;
  std::string arena{};  ///< such as "standard"; empty if the shape of the map is not known
  std::optional<int> playlist{};
  std::string playlist_name{};  ///< empty if it is not known
  RecorderBasis recorder_basis = RecorderBasis::replay;
  std::optional<int> winner{};  ///< 0 for blue, 1 for orange; none in a draw or an unfinished match
  bool forfeit = false;         ///< the losers gave up, whatever the score
};

/// What a scenario is about. `Moment{frame}` is any frame.
struct Moment {
  int frame = 0;
  std::optional<int> goal{};  ///< which goal of the match, from 1
  std::vector<int> marks{};   ///< the frames of the marks that mean it
  /// What it is to the player. Without it, the marks or the goal say.
  std::optional<MomentKind> kind{};

  bool operator==(const Moment&) const = default;
};

/// What came of a moment. docs/play.md says which kinds have which.
enum class Result : std::uint8_t { goal, conceded, saved, missed, won, lost, drawn, kept };

std::string_view name_of(Result result);

/// One player's moment, as a search finds it.
struct Found {
  Moment moment;  ///< with its kind
  PlayerId player = 0;
  std::optional<int> clock{};  ///< the game's, in seconds
  bool overtime = false;
  std::string text{};  ///< such as "Conceded at 2:14, last back with 12 boost"
  /// The change in the team's chance of a goal, less that of the opponents: a mistake is negative.
  /// It is an estimate, and empty in a match that the danger model does not know.
  std::optional<float> impact{};
  std::optional<Result> result{};
  /// The player's own moment that led to it, if one clearly did.
  std::optional<MomentKind> cause{};
  /// From the player's choice to its effect. Moments that share frames are one play.
  FrameRange frames{};
};

struct ScenarioOptions {
  /// With 10 s or more, the window grows where the start of practice needs it. A moment of a
  /// `kind` other than a mark gets only the seconds that its drill needs, unless this is changed.
  double before = 10;
  /// Without it: 3 s, or up to a goal that follows within 10 s.
  std::optional<double> after{};
  /// Without it: whoever recorded the replay.
  std::optional<PlayerId> player{};
  /// Seconds from the scenario's start or, if negative, before its focus.
  std::optional<double> takeover{};
  /// In place of `before` and `after`: exactly the frames from this one to the moment.
  std::optional<int> first_frame{};
};

struct Match;

/// Immutable, cheap to copy and safe to share between threads. Every failure is an Error.
class Replay {
 public:
  static Replay open(const std::filesystem::path& path);
  /// `file_name` is only noted in scenarios. The bytes are not needed after the call.
  static Replay from_bytes(std::string_view bytes, std::string file_name = {});

  Summary summary() const;

  /// One for each moment that the marks mean, in the order of the match.
  std::vector<Moment> marked_moments() const;
  /// Goals count from 1.
  Moment goal(int number) const;

  /// In the order of the match. runback/find.hpp searches many replays.
  std::vector<Found> find(PlayerId player, const std::vector<MomentKind>& kinds) const;

  Scenario scenario(const Moment& moment, const ScenarioOptions& options = {}) const;

 private:
  Replay(std::shared_ptr<const Match> match, std::string file_name);

  std::shared_ptr<const Match> match_;
  std::string file_name_;
};

}  // namespace runback::rocket_league
