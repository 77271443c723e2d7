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

Table mobiles_table(const History& history) {
  struct Row {
    int from = 0;
    int to = 0;
    Mobile mobile;
  };
  const auto columns = [](const Row& row, auto put) {
    put("from_step", row.from);
    put("to_step", row.to);
    describe(row.mobile, put);
  };
  return make_table<Row>(columns, [&](auto add) {
    history.for_each_mobile(
        [&](int from, int to, const Mobile& mobile) { add({from, to, mobile}); });
  });
}

Table offers_table(const History& history) {
  struct Row {
    int step = 0;
    Offer offer;
    std::string seller;
  };
  const auto columns = [](const Row& row, auto put) {
    put("step", row.step);
    describe(row.offer, put);
    put("seller", unless_empty(trimmed(row.seller)));
  };
  return make_table<Row>(columns, [&](auto add) {
    for (const Records::Record& record : history.streams[Stream::vendor].list) {
      for (const Offer& offer : history.offers(record))
        add({record.step, offer,
             history.mobiles.last_seen(offer.vendor, record.step).value_or(Mobile{}).name});
    }
  });
}

Table popups_table(const History& history) {
  struct Row {
    StepRange steps;
    std::uint32_t index = 0;
    MenuEntry entry;
    std::optional<bool> chosen;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("from_step", row.steps.first);
    put("to_step", row.steps.end);
    put("owner", unless_zero(history.popup_owner(row.steps.first)));
    put("index", row.index);
    describe(row.entry, put);
    put("chosen", row.chosen);
  };
  const Streams& streams = history.streams;
  const std::vector<Records::Record>& records = streams[Stream::popup].list;
  return make_table<Row>(columns, [&](auto add) {
    for (std::size_t i = 0; i < records.size(); ++i) {
      StepRange steps{records[i].step,
                      i + 1 < records.size() ? records[i + 1].step : streams.steps};
      const auto closing = std::ranges::upper_bound(history.popup_closings, steps.first);
      if (closing != history.popup_closings.end()) steps.end = std::min(steps.end, *closing);
      const std::optional<Action> last = history.action(std::min(steps.end, streams.steps - 1));
      for (std::uint32_t index = 0; const MenuEntry& entry : history.popup(steps.first)) {
        const bool is_chosen = last && last->name == "choose_popup_entry" && last->index == index;
        add({steps, index++, entry, only_if(last.has_value(), is_chosen)});
      }
    }
  });
}

Table kills_table(const History& history) {
  return make_table<Kill>([](const Kill& kill, auto put) { describe(kill, put); },
                          [&](auto add) { std::ranges::for_each(history.kills, add); });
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
    {"mobiles", mobiles_table},
    {"items", versions_table<Item, &History::items>},
    {"skills", versions_table<Skill, &History::skills>},
    {"buffs", versions_table<Buff, &History::buffs>},
    {"messages", messages_table},
    {"vendor_offers", offers_table},
    {"popups", popups_table},
    {"kills", kills_table},
});

}  // namespace

std::vector<std::string_view> table_names() {
  return names_of(makers);
}

Table table_of(const History& history, std::string_view name) {
  return std::ranges::find(makers, name, &Maker::name)->make(history);
}

}  // namespace runback::uoservice
