#pragma once

#include "app/demo/stage.hpp"

namespace runback::fuzz {

/// A few frames in three segments, with one of nearly everything that the tracker listens to.
inline Buffer small_replay(rocket_league::wire::Version version = rocket_league::wire::season_24) {
  namespace wire = rocket_league::wire;
  app::Stage stage(version);
  stage.set_state("Active");
  const auto blue = stage.add_player("Blue", 0, {wire::UniqueId::steam, 1});
  const auto striker = stage.add_car(blue, {{0, -3'000, 17}});
  const auto keeper = stage.add_car(stage.add_player("Bot", 1), {{0, 3'000, 17}});
  const auto ball = stage.add_ball({{0, -2'850, 93}});
  stage.next_frame(7);
  for (const float speed : {0.0F, 900.0F, 1'800.0F}) {
    stage.next_frame();
    stage.move(ball, {.location = {speed / 90, -2'850, 93}, .velocity = {0, speed, 0}});
    stage.set_inputs(striker, 1, speed / 2'000);
  }
  stage.take_pad(1, striker);
  stage.set_boost(striker, 50);
  stage.hit(ball, 0);
  stage.set_active(striker.dodge, true);
  stage.replay().set(striker.actor, "TAGame.RBActor_TA:WeldedInfo",
                     wire::Welded{wire::Ref::to(ball)});
  stage.demolish(keeper, striker);
  stage.mark();
  stage.next_frame();
  stage.return_pad(1);
  stage.credit(blue, "MatchSaves");
  stage.score(blue);
  stage.next_frame(7);
  stage.remove(keeper);
  stage.next_frame();
  return stage.finish();
}

}  // namespace runback::fuzz
