#include "runback/uoservice/recording.hpp"

#include <utility>

#include "os/input_file.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

Recording::Recording(std::shared_ptr<const History> history) : history_(std::move(history)) {}

Recording Recording::open(const std::filesystem::path& path) {
  return naming_file(path, [&] { return from_bytes(read_file(path)); });
}

Recording Recording::from_bytes(std::string_view bytes) {
  return Recording(std::make_shared<History>(bytes));
}

std::string_view Recording::generation() const {
  return name_of(history_->streams.generation);
}

int Recording::steps() const {
  return history_->streams.steps;
}

std::optional<int> Recording::actions() const {
  return history_->action_count;
}

Warnings Recording::warnings() const {
  return history_->warnings();
}

World Recording::world(int step) const {
  return world_after(*history_, step);
}

const std::vector<Message>& Recording::messages() const {
  return history_->messages;
}

}  // namespace runback::uoservice
