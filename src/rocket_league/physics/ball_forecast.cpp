#include "rocket_league/physics/ball_forecast.hpp"

#include "rocket_league/game/geometry.hpp"

namespace runback::physics {

void BallForecast::follow(const RigidBody& ball) {
  constexpr float tolerance = 20;
  ball_ = ball;
  if (!path_.empty()) path_.pop_front();
  if (path_.empty()) return;
  if (glm::distance(path_.front().location, ball.location) > tolerance ||
      glm::distance(path_.front().velocity, ball.velocity) > tolerance) {
    path_.clear();
  }
}

const RigidBody& BallForecast::after(Tick ticks) {
  if (!world_) world_ = make_world();
  if (path_.empty()) {
    world_->place_ball(ball_);
    path_.push_back(ball_);
  }
  while (std::ssize(path_) <= ticks) {
    world_->step();
    path_.push_back(world_->ball());
  }
  return path_[static_cast<std::size_t>(ticks)];
}

}  // namespace runback::physics
