// For a build without RocketSim.

#include "core/format.hpp"
#include "rocket_league/physics/world.hpp"

namespace runback::physics {

void require_physics() {
  fail(
      "this build of runback has no physics, since cargo could not fetch RocketSim for it; "
      "./dev build makes one that has");
}

std::unique_ptr<World> make_world() {
  require_physics();
  return nullptr;
}

void use_meshes_in(const std::filesystem::path& /*folder*/) {
  require_physics();
}

}  // namespace runback::physics
