#include "uoservice/world/arrays.hpp"

#include <map>
#include <utility>

#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/replies.hpp"

namespace runback::uoservice {
namespace {

/// Plays a recording forwards, as the service would, and keeps what is seen on the way.
class Playback {
 public:
  Playback(const History& history, const SightOptions& options, std::size_t rows)
      : history_(history), replies_(replies_of(history)), sight_(options), arrays_(sight_, rows) {
    // These actions change the world, also on a step without news.
    for (const int step : history.popup_closings) replies_.try_emplace(step);
    for (const auto& [step, target] : history.popup_requests) replies_.try_emplace(step);
  }

  const Gains& play_through(int step) {
    while (!replies_.empty() && replies_.begin()->first <= step) {
      const auto next = replies_.extract(replies_.begin());
      live_.update(next.key(), history_.action(next.key()).value_or(Action{}), next.mapped());
    }
    return live_.gains();
  }

  const Observation& keep(std::size_t row, int step) {
    play_through(step);
    sight_.look_at(live_);
    arrays_.put(row, sight_);
    const Records& statics = history_.streams[Stream::statics];
    if (const auto* record = statics.latest(step))
      arrays_.put_statics(row, sight_, decode_statics(statics.bytes(*record)));
    return sight_.lists();
  }

  ObservationArrays& arrays() { return arrays_; }

 private:
  const History& history_;
  std::map<int, Reply> replies_;  // those still to come
  LiveWorld live_;
  Sight sight_;
  ObservationArrays arrays_;
};

void describe_action(const Decision& decision, auto put) {
  const Action& action = decision.action;
  put("kind", kind_of(action));
  put("direction", action.direction);
  put("run", action.run);
  put("source", action.source);
  put("target", action.target & ~paperdoll_flag);
  put("index", action.index);
  put("amount", action.amount);
  put("steps", decision.steps);
}

void describe_places(const Action& action, const Observation& seen, auto put) {
  const Place source = source_of(action, seen);
  const Place target = target_of(action, seen);
  put("source_array", source.array);
  put("source_index", source.index);
  put("target_array", target.array);
  put("target_index", target.index);
  put("paperdoll", (action.target & paperdoll_flag) != 0);
}

void describe_rewards(const Gains& before, const Gains& after, auto put) {
  put("gold", after.gold - before.gold);
  put("kills", after.kills - before.kills);
  put("hits", after.hits - before.hits);
}

void add_episodes(const History& history, const std::vector<Decision>& decisions,
                  std::vector<NamedArray>& all) {
  const std::size_t rows = decisions.size();
  Mask terminated({rows});
  Mask truncated({rows});
  Array<std::int64_t> episodes({rows});
  std::int64_t episode = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const int last = decisions[row].last_step();
    const bool dies = player_dies(history, last);
    const bool breaks_off = row + 1 == rows || decisions[row + 1].step != last + 1;
    *terminated.at(row) = dies ? 1 : 0;
    *truncated.at(row) = breaks_off && !dies ? 1 : 0;
    *episodes.at(row) = episode;
    if (dies || breaks_off) ++episode;
  }
  all.push_back({"terminated", std::move(terminated)});
  all.push_back({"truncated", std::move(truncated)});
  all.push_back({"episode", std::move(episodes)});
}

}  // namespace

std::vector<NamedArray> arrays_of(const History& history, const ArrayOptions& options) {
  const auto decisions = decisions_in(history, options.merging, options.transitions);
  const std::size_t rows = decisions.size();
  Playback playback(history, options.sight, rows);
  Array<std::int64_t> steps({rows});
  Array<std::int64_t> actions({rows}, feature_names([](auto put) { describe_action({}, put); }));
  Array<std::int64_t> places({rows}, feature_names([](auto put) { describe_places({}, {}, put); }));
  Array<float> rewards({rows}, feature_names([](auto put) { describe_rewards({}, {}, put); }));

  for (std::size_t row = 0; row < rows; ++row) {
    const Decision& decision = decisions[row];
    const Gains before = playback.play_through(decision.step - 1);
    *steps.at(row) = decision.step;
    describe_action(decision, filling(actions.at(row)));
    describe_places(decision.action, playback.keep(row, decision.step - 1),
                    filling(places.at(row)));
    describe_rewards(before, playback.play_through(decision.last_step()), filling(rewards.at(row)));
  }

  std::vector<NamedArray> all;
  all.push_back({"step", std::move(steps)});
  all.push_back({"actions", std::move(actions)});
  playback.arrays().move_lists_to(all);
  all.push_back({"action_places", std::move(places)});
  playback.arrays().move_grids_to(all);
  if (options.transitions) {
    all.push_back({"rewards", std::move(rewards)});
    add_episodes(history, decisions, all);
  }
  return all;
}

std::vector<NamedArray> next_observations_of(const History& history, const ArrayOptions& options) {
  const auto decisions = decisions_in(history, options.merging, options.transitions);
  Playback playback(history, options.sight, decisions.size());
  for (std::size_t row = 0; row < decisions.size(); ++row)
    playback.keep(row, decisions[row].last_step());
  std::vector<NamedArray> all;
  playback.arrays().move_lists_to(all);
  playback.arrays().move_grids_to(all);
  return all;
}

}  // namespace runback::uoservice
