// Writes a replay with every layout that Season 24 added, for tests/cli/test_boxcars.py.

#include <array>
#include <cstdio>
#include <exception>
#include <span>

#include "app/demo/stage.hpp"
#include "core/output_file.hpp"

namespace {

using namespace runback::rocket_league::wire;

void write_fixture(const char* path) {
  runback::app::Stage stage(season_24);
  ReplayBuilder& replay = stage.replay();
  const UniqueId steam{UniqueId::steam, 76'561'197'960'265'728};
  const UniqueId epic{.platform = UniqueId::epic, .epic_id = replay.text("0123456789abcdef")};
  const auto seat = stage.add_player("イ Blue", 0, steam);

  const ActorId camera = stage.spawn("TAGame.Default__CameraSettingsActor_TA");
  replay.set(camera, "TAGame.CameraSettingsActor_TA:ProfileSettings",
             CamSettings{110, 100, -3, 270, 0.5F, 4.5F, 1.25F, 5.75F, 10.5F, 3.25F, true, false});
  replay.set(camera, "TAGame.CameraSettingsActor_TA:FreeLookAnchorYaw", Byte{77});

  const Ref certified{false,
                      static_cast<Int>(replay.object("TAGame.ProductAttribute_Certified_TA"))};
  const std::array attributes{
      ProductAttribute{.type = certified, .value = 1234, .certified_stat = 9}};
  const std::array slots{std::span<const ProductAttribute>(attributes)};
  replay.set(seat.actor, "TAGame.PRI_TA:ClientLoadoutOnline", LoadoutOnline{slots});
  replay.set(seat.actor, "TAGame.PRI_TA:BallTouches", 41);

  stage.next_frame();
  const ActorId game = stage.spawn("Archetypes.GameEvent.GameEvent_Soccar");
  replay.set(game, "TAGame.GameEvent_Soccar_TA:AcceptedHonorDuel", HonorDuelChallenge{steam, epic});
  const ActorId ball = stage.add_ball({{0, 0, 93}});
  replay.set(ball, "TAGame.Ball_TA:ReplicatedExplosionDataReactive", ExplosionReactive{true, 3});

  stage.next_frame();
  replay.set(game, "TAGame.GameEvent_Soccar_TA:AcceptedHonorDuel", HonorDuelChallenge());
  stage.next_frame();
  static_cast<void>(runback::write_file(path, stage.finish(), runback::IfDifferent::replace));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  write_fixture(argv[1]);
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
