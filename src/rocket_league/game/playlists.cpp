#include "rocket_league/game/playlists.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::rocket_league {
namespace {

struct Playlist {
  int id;
  std::string_view name;
  std::string_view mode{};  ///< unless it is Soccar, or can be any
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
    {15, "Snow Day", "snow-day"},
    {16, "Rocket Labs"},
    {17, "Hoops", "hoops"},
    {18, "Rumble", "rumble"},
    {19, "Workshop"},
    {20, "Custom Training Editor"},
    {21, "Custom Training"},
    {22, "Custom Tournament"},
    {23, "Dropshot", "dropshot"},
    {24, "Local Match"},
    {27, "Ranked Hoops", "hoops"},
    {28, "Ranked Rumble", "rumble"},
    {29, "Ranked Dropshot", "dropshot"},
    {30, "Ranked Snow Day", "snow-day"},
    {31, "Ghost Hunt"},
    {32, "Beach Ball"},
    {33, "Spike Rush", "spike-rush"},
    {34, "Tournament"},
    {35, "Rocket Labs"},
    {37, "Dropshot Rumble"},
    {38, "Heatseeker", "heatseeker"},
    {41, "Boomer Ball"},
    {43, "Heatseeker Doubles", "heatseeker"},
    {44, "Winter Breakaway"},
    {46, "Gridiron", "gridiron"},
    {47, "Super Cube"},
    {48, "Tactical Rumble", "rumble"},
    {49, "Spring Loaded", "rumble"},
    {50, "Speed Demon"},
    {52, "Gotham City Rumble", "rumble"},
    {54, "Knockout"},
});

/// With the game's word for a team size in place of the players'.
std::vector<std::string> words_in(std::string_view name) {
  std::string list(name);
  std::ranges::replace_if(list, [](char c) { return c == ' ' || c == '-' || c == '_'; }, ',');
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> sizes{
      {{"1v1", "Duel"}, {"2v2", "Doubles"}, {"3v3", "Standard"}, {"4v4", "Chaos"}}};
  std::vector<std::string> words;
  for (std::string_view word : split_list(list)) {
    for (const auto& [size, in_game] : sizes) {
      if (equal_ignoring_ascii_case(word, size)) word = in_game;
    }
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

bool has_words(std::string_view name, const std::vector<std::string>& wanted) {
  const std::vector<std::string> words = words_in(name);
  return std::ranges::all_of(wanted, [&](const std::string& word) {
    return std::ranges::any_of(
        words, [&](const std::string& own) { return equal_ignoring_ascii_case(own, word); });
  });
}

}  // namespace

std::vector<int> playlists_called(std::string_view words) {
  const std::vector<std::string> wanted = words_in(words);
  std::vector<int> ids;
  for (const Playlist& playlist : playlists) {
    if (has_words(playlist.name, wanted)) ids.push_back(playlist.id);
  }
  if (wanted.empty() || ids.empty()) {
    fail(
        R"(no playlist is called "{}"; give words of its name, such as "ranked doubles", "casual" or "1v1")",
        words);
  }
  return ids;
}

std::optional<std::string_view> mode_of_playlist(int id) {
  for (const Playlist& playlist : playlists) {
    if (playlist.id == id && !playlist.mode.empty()) return playlist.mode;
  }
  return std::nullopt;
}

std::optional<std::string_view> playlist_name(int id) {
  for (const Playlist& playlist : playlists) {
    if (playlist.id == id) return playlist.name;
  }
  return std::nullopt;
}

}  // namespace runback::rocket_league
