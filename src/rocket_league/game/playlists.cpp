#include "rocket_league/game/playlists.hpp"

#include <algorithm>
#include <array>

namespace runback::rocket_league {
namespace {

struct Playlist {
  int id;
  std::string_view name;
};

constexpr auto playlists = std::to_array<Playlist>({
    {1, "Casual Duel"},
    {2, "Casual Doubles"},
    {3, "Casual Standard"},
    {4, "Casual Chaos"},
    {6, "Private Match"},
    {7, "Season"},
    {8, "Exhibition"},
    {9, "Training"},
    {10, "Ranked Duel"},
    {11, "Ranked Doubles"},
    {12, "Ranked Solo Standard"},
    {13, "Ranked Standard"},
    {15, "Snow Day"},
    {16, "Rocket Labs"},
    {17, "Hoops"},
    {18, "Rumble"},
    {19, "Workshop"},
    {20, "Custom Training Editor"},
    {21, "Custom Training"},
    {22, "Custom Tournament"},
    {23, "Dropshot"},
    {24, "Local Match"},
    {27, "Ranked Hoops"},
    {28, "Ranked Rumble"},
    {29, "Ranked Dropshot"},
    {30, "Ranked Snow Day"},
    {31, "Ghost Hunt"},
    {32, "Beach Ball"},
    {33, "Spike Rush"},
    {34, "Tournament"},
    {35, "Rocket Labs"},
    {37, "Dropshot Rumble"},
    {38, "Heatseeker"},
    {41, "Boomer Ball"},
    {43, "Heatseeker Doubles"},
    {44, "Winter Breakaway"},
    {46, "Gridiron"},
    {47, "Super Cube"},
    {48, "Tactical Rumble"},
    {49, "Spring Loaded"},
    {50, "Speed Demon"},
    {52, "Gotham City Rumble"},
    {54, "Knockout"},
});

}  // namespace

std::optional<std::string_view> playlist_name(int id) {
  for (const Playlist& playlist : playlists) {
    if (playlist.id == id) return playlist.name;
  }
  return std::nullopt;
}

}  // namespace runback::rocket_league
