#include "uoservice/world/tables.hpp"

#include <algorithm>
#include <array>

#include "core/only_if.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/fields.hpp"

namespace runback::uoservice {
namespace {

/// The same columns with or without a value.
template <class T>
void describe_or_nulls(const std::optional<T>& value, auto put) {
  static const T nothing{};
  describe(value ? *value : nothing, [&](std::string_view name, const auto& field) {
    if constexpr (requires { field.has_value(); }) {
      put(name, value ? field : std::nullopt);
    } else {
      put(name, only_if(value.has_value(), field));
    }
  });
}

Table steps_table(const History& history) {
  struct Row {
    int step = 0;
    bool intact = false;
    std::optional<Player> player;
    std::optional<Status> status;
  };
  const auto columns = [](const Row& row, auto put) {
    put("step", row.step);
    put("intact", row.intact);
    describe_or_nulls(row.player, put);
    describe_or_nulls(row.status, put);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (int step = 0; step < history.streams.steps; ++step) {
      add({step, !history.streams.broken.contains(step), history.player(step),
           history.status(step)});
    }
  });
}

Table actions_table(const History& history) {
  struct Row {
    int step = 0;
    std::optional<Action> action;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("step", row.step);
    describe_or_nulls(row.action, put);
    put("reliable", row.action && history.actions_are_sound);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (int step = 0; step < history.streams.steps; ++step) add({step, history.action(step)});
  });
}

template <class T, Roster<T> History::* roster>
Table versions_table(const History& history) {
  using Version = Roster<T>::Version;
  const auto columns = [&](const Version& version, auto put) {
    put("from_step", version.from);
    put("to_step", std::min(version.to, history.streams.steps));
    describe(decode<T>(version.message), put);
  };
  return make_table<Version>(columns, [&](auto add) {
    for (const Version& version : (history.*roster).versions()) {
      if (version.from < version.to) add(version);
    }
  });
}

Table messages_table(const History& history) {
  return make_table<Message>([](const Message& message, auto put) { describe(message, put); },
                             [&](auto add) { std::ranges::for_each(history.messages, add); });
}

struct Maker {
  std::string_view name;
  Table (*make)(const History&);
};

constexpr auto makers = std::to_array<Maker>({
    {"steps", steps_table},
    {"actions", actions_table},
    {"mobiles", versions_table<Mobile, &History::mobiles>},
    {"items", versions_table<Item, &History::items>},
    {"skills", versions_table<Skill, &History::skills>},
    {"buffs", versions_table<Buff, &History::buffs>},
    {"messages", messages_table},
});

}  // namespace

std::vector<std::string_view> table_names() {
  return names_of(makers);
}

Table table_of(const History& history, std::string_view name) {
  return std::ranges::find(makers, name, &Maker::name)->make(history);
}

}  // namespace runback::uoservice
