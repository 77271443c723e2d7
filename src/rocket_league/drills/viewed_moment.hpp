// From the frame that the game's own replay viewer shows to a scenario file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runback/error.hpp"
#include "runback/motion.hpp"
#include "store/home.hpp"

namespace runback::practice {

struct ViewedMoment {
  struct Car {
    std::string player;  ///< as the game shows the name, which need not be the replay's spelling
    Vec3 location{0};
  };

  std::vector<std::filesystem::path> paths;  ///< where the replay may be, the likeliest first
  int frame = 0;
  std::optional<Car> car;  ///< the one in view
};

struct SavedMoment {
  std::filesystem::path path;
  std::string player;
  Warnings warnings;
};

/// Writes a scenario whose attempts start at that very frame. A file that the player has edited
/// since an earlier save is kept.
SavedMoment save_scenario(const ViewedMoment& viewed, const Home& home);

}  // namespace runback::practice
