#include <map>

#include "os/input_file.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/wire/decoder.hpp"
#include "support/corpus.hpp"

namespace runback::rocket_league {
namespace {

/// Adds up the rises of the game's own grant counters, by player name and without the tracker.
struct GrantCounter : wire::Handler {
  using Id = std::int32_t;

  explicit GrantCounter(const wire::Container& file) : container(file) {}

  void on_spawn(const wire::Spawn& spawn) {
    if (!spawn.restated) counters.erase(static_cast<Id>(spawn.actor));
  }

  template <class T>
  void on_value(const wire::Update& update, const T& value) {
    const auto actor = static_cast<Id>(update.actor);
    const std::string_view name =
        container.objects[static_cast<std::size_t>(update.attribute)].ascii();
    if constexpr (std::is_same_v<T, wire::Ref>) {
      if (value.id >= 0 &&
          (name.ends_with(":Vehicle") || name.ends_with("Pawn:PlayerReplicationInfo")))
        owners[actor] = value.id;
    } else if constexpr (std::is_same_v<T, wire::Text>) {
      if (name.ends_with(":PlayerName")) names[actor] = value.utf8();
    } else if constexpr (std::is_same_v<T, wire::ReplicatedBoost>) {
      const auto [last, is_new] = counters.try_emplace(actor, value.grant_count);
      grants[names[owners[owners[actor]]]] += static_cast<wire::Byte>(
          value.grant_count - std::exchange(last->second, value.grant_count));
    }
  }

  const wire::Container& container;
  std::map<Id, Id> owners;
  std::map<Id, std::string> names;
  std::map<Id, wire::Byte> counters;
  std::map<std::string, int> grants;
};

using PickupsCorpus = test::Corpus;

TEST_F(PickupsCorpus, EqualTheGamesOwnGrantCounter) {
  int compared = 0;
  for (const auto& statistics : files("rocket-league/ballchasing", ".json")) {
    const Buffer file = read_file(folder("rocket-league") / statistics.stem());
    const wire::Container container = wire::read_container(file);
    GrantCounter counter(container);
    wire::decode(container, counter);
    const Match match = read_match(file);
    for (const Player& player : match.players) {
      if (counter.grants[player.name] == 0) continue;
      const auto pickups = std::ranges::count_if(match.events, [&](const Event& event) {
        return event.type == EventType::pickup && event.player == player.id;
      });
      EXPECT_EQ(pickups, counter.grants[player.name]) << player.name;
      ++compared;
    }
  }
  EXPECT_GE(compared, 9);
}

}  // namespace
}  // namespace runback::rocket_league
