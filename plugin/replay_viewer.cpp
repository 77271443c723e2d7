#include "replay_viewer.hpp"

#include "bodies.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"

namespace runback::plugin {
namespace {

namespace fs = std::filesystem;

std::optional<practice::ViewedMoment::Car> car_in_view(ReplayServerWrapper& viewer) {
  // It can also be the ball or a free camera.
  const std::uintptr_t target = viewer.GetViewTarget().memory_address;
  auto cars = viewer.GetCars();
  for (int index = 0; target != 0 && !cars.IsNull() && index < cars.Count(); ++index) {
    CarWrapper car = cars.Get(index);
    if (car.memory_address != target) continue;
    return {{car.GetPRI().IsNull() ? "" : car.GetOwnerName(), from_game(car.GetLocation())}};
  }
  return std::nullopt;
}

}  // namespace

bool is_in_replay_viewer(GameWrapper& host) {
  return host.IsInReplay() && !host.IsInOnlineGame();
}

std::optional<practice::ViewedMoment> read_replay_viewer(
    GameWrapper& host, const std::vector<fs::path>& replay_folders) {
  ReplayServerWrapper viewer = host.GetGameEventAsReplay();
  if (viewer.IsNull()) return std::nullopt;
  ReplayWrapper replay = viewer.GetReplay();
  if (replay.IsNull()) return std::nullopt;

  practice::ViewedMoment viewed{{}, viewer.GetCurrentReplayFrame(), car_in_view(viewer)};
  std::vector<fs::path> names;
  if (UnrealStringWrapper path = replay.GetFilePath(); !path.IsNull()) {
    viewed.paths.emplace_back(path.ToWideString());
    names.push_back(viewed.paths.back().filename());
  }
  if (UnrealStringWrapper id = replay.GetId(); !id.IsNull()) {
    // The id is text from a file.
    names.push_back(
        to_path(slug(id.ToString(), 64) + std::string(inputs::rocket_league_extension)));
  }
  for (const fs::path& name : names) {
    for (const fs::path& folder : replay_folders) viewed.paths.push_back(folder / name);
  }
  if (viewed.paths.empty()) return std::nullopt;
  return viewed;
}

}  // namespace runback::plugin
