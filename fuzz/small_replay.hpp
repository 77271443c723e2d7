#pragma once

#include "rocket_league/synth/match_builder.hpp"

namespace runback::fuzz {

/// A few frames in three segments, with one of nearly everything that the tracker listens to.
inline Buffer small_replay(rocket_league::wire::Version version = rocket_league::wire::season_24) {
  namespace wire = rocket_league::wire;
  rocket_league::MatchBuilder builder(version);
  builder.set_state("Active");
  const auto blue = builder.add_player("Blue", 0, {wire::UniqueId::steam, 1});
  const auto striker = builder.add_car(blue, {{0, -3'000, 17}});
  const auto keeper = builder.add_car(builder.add_player("Bot", 1), {{0, 3'000, 17}});
  const auto ball = builder.add_ball({{0, -2'850, 93}});
  builder.next_frame(7);
  for (const float speed : {0.0F, 900.0F, 1'800.0F}) {
    builder.next_frame();
    builder.move(ball, {.location = {speed / 90, -2'850, 93}, .velocity = {0, speed, 0}});
    builder.set_inputs(striker, 1, speed / 2'000);
  }
  builder.take_pad(1, striker);
  builder.set_boost(striker, 50);
  builder.hit(ball, 0);
  builder.set_active(striker.dodge, true);
  builder.replay().set(striker.actor, "TAGame.RBActor_TA:WeldedInfo",
                       wire::Welded{wire::Ref::to(ball)});
  builder.demolish(keeper, striker);
  builder.mark();
  builder.next_frame();
  builder.return_pad(1);
  builder.credit(blue, "MatchSaves");
  builder.score(blue);
  builder.next_frame(7);
  builder.remove(keeper);
  builder.next_frame();
  return builder.finish();
}

}  // namespace runback::fuzz
