// The one way from a file to a drill.
#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>

#include "rocket_league/read/usual_player.hpp"
#include "runback/pack.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// Which of a file's drills is meant. Without any choice, it is the first.
struct DrillChoice {
  /// Frames that were chosen by hand, both included.
  struct Clip {
    int first = 0;
    int last = 0;
    std::optional<PlayerId> driver{};
  };

  std::optional<int> number{};      ///< in a pack, from 1
  std::optional<Moment> moment{};   ///< in a replay
  ScenarioOptions options{};        ///< for that moment
  std::optional<Clip> clip{};       ///< a part of that drill, or else of the replay
  std::optional<std::string> id{};  ///< in a pack that may have changed, in place of the number
};

/// A replay, a pack or a scenario, decoded once for any number of drills. A training pack of the
/// game becomes a pack.
class DrillSource {
 public:
  DrillSource(Bytes file, const std::filesystem::path& path, const UsualPlayer& usual_player);
  DrillSource(Match match, const std::filesystem::path& path);

  // Null for a file of another kind.
  const Match* match() const { return std::get_if<Match>(&content_); }
  const Pack* pack() const { return std::get_if<Pack>(&content_); }

  Scenario drill(const DrillChoice& choice = {}) const;

 private:
  Scenario before_clipping(const DrillChoice& choice) const;

  std::string file_name_;
  std::variant<Scenario, Pack, Match> content_;
};

/// Keeps the last file decoded for as long as its bytes stay the same. A pack is not read again to
/// find that out. Safe to share between threads.
class DrillSources {
 public:
  /// The Error names the file.
  std::shared_ptr<const DrillSource> open(const std::filesystem::path& path,
                                          const UsualPlayer& usual_player);

 private:
  std::mutex mutex_;
  std::filesystem::path path_;
  Buffer bytes_;  // of a pack, only its heading
  std::shared_ptr<const DrillSource> last_;
};

}  // namespace runback::rocket_league
