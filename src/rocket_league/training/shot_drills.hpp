// The shots of a training pack as drills of ours.
#pragma once

#include "rocket_league/training/training_pack.hpp"
#include "runback/pack.hpp"

namespace runback::training {

/// A shot has only a start, so the frames after a drill's first are a rough flight of its ball.
Pack drills_of(const TrainingPack& pack, const std::string& file_name);

}  // namespace runback::training
