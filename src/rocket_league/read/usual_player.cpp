#include "rocket_league/read/usual_player.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "os/zip.hpp"
#include "rocket_league/read/accounts.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league {
namespace {

namespace fs = std::filesystem;

/// Without the folders below, since the file may lie at the top of a large tree.
std::vector<fs::path> replays_beside(const fs::path& file) {
  if (const fs::path on_disk = file_on_disk(file); is_zip(on_disk)) return {on_disk};
  std::error_code unreadable;
  std::vector<fs::path> replays = inputs::contents_of(fs::absolute(file, unreadable).parent_path());
  std::erase_if(replays, [&](const fs::path& path) {
    return !inputs::has_extension(path, inputs::rocket_league_extension) ||
           !fs::is_regular_file(path, unreadable);
  });
  return replays;
}

/// The replays whose headers list each account, by how the account ends.
using Appearances = std::map<std::string, std::vector<fs::path>>;

void add_appearances(const inputs::Input& input, Appearances& all) {
  // A pipe can be read only once.
  if (!is_stored_file(input.path)) return;
  try {
    SparseFile file(input.open());
    const wire::Outline outline = wire::read_outline(ByteReader(file));
    for (const wire::Properties& line : elements_of(outline.properties, "PlayerStats")) {
      if (const std::string ending = account_ending_of(line); !ending.empty())
        all[ending].push_back(input.path);
    }
  } catch (const Error&) {
    return;  // whoever reads that file reports it
  }
}

Appearances appearances_in(const std::vector<fs::path>& paths) {
  const bool is_one_file = paths.size() == 1 && is_stored_file(paths.front());
  inputs::FileFinder files(is_one_file ? replays_beside(paths.front()) : paths,
                           {inputs::rocket_league_extension});
  // The game's names for files are random, so these are a fair sample.
  constexpr int enough = 300;
  Appearances all;
  auto input = files.next();
  for (int count = 0; input && count < enough; ++count, input = files.next())
    add_appearances(*input, all);
  return all;
}

/// Empty unless the replay itself tells.
std::string account_that_recorded(const fs::path& path) {
  try {
    const Match match = read_match(read_file(path));
    if (!match.recorder || match.recorder_basis != RecorderBasis::replay) return {};
    return match.player(*match.recorder).account.value_or("");
  } catch (const Error&) {
    return {};
  }
}

/// Of these accounts, the one that recorded the most of a few of the replays. Empty if none did.
std::string usual_recorder(const Appearances& accounts, const std::set<fs::path>& replays) {
  constexpr int clear = 3;
  constexpr int enough = 12;
  std::map<std::string, int> counts;
  std::string usual;
  for (const fs::path& path : replays | std::views::take(enough)) {
    const std::string account = account_that_recorded(path);
    for (const auto& [ending, appearances] : accounts) {
      if (account.ends_with(ending) && ++counts[ending] > counts[usual]) usual = ending;
    }
    if (counts[usual] == clear) break;
  }
  return usual;
}

/// Empty unless one account stands out.
std::string commonest_account_in(const std::vector<fs::path>& paths) {
  Appearances accounts = appearances_in(paths);
  std::size_t most = 0;
  for (const auto& [ending, replays] : accounts) most = std::max(most, replays.size());
  // A usual teammate is in about as many replays, or in more if the player left some early.
  std::erase_if(accounts, [&](const auto& account) { return 2 * account.second.size() < most; });
  std::vector<std::string> commonest;
  std::set<fs::path> theirs;
  for (const auto& [ending, replays] : accounts) {
    if (replays.size() < most) continue;
    commonest.push_back(ending);
    theirs.insert(replays.begin(), replays.end());
  }
  if (theirs.size() < 2) return {};
  const std::string recorder = accounts.size() > 1 ? usual_recorder(accounts, theirs) : "";
  return recorder.empty() && commonest.size() == 1 ? commonest.front() : recorder;
}

}  // namespace

const std::string& UsualPlayer::account_ending() const {
  std::call_once(has_looked_, [this] { account_ending_ = commonest_account_in(paths_); });
  return account_ending_;
}

Match UsualPlayer::read(Bytes file) const {
  Match match = read_match(file);
  if (match.recorder_basis != RecorderBasis::guess || !is_known()) return match;
  for (const Player& player : match.players) {
    if (!player.account || !player.account->ends_with(account_ending())) continue;
    match.recorder = player.id;
    match.recorder_basis = RecorderBasis::folder;
  }
  return match;
}

}  // namespace runback::rocket_league
