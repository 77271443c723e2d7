#include <algorithm>
#include <map>

#include "app/calls.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"
#include "rocket_league/drills/entries.hpp"
#include "rocket_league/workouts/standing.hpp"
#include "store/progress_file.hpp"

namespace runback::app {
namespace {

struct Attempts {
  Attempts& operator+=(const Progress::Day& day) {
    made += day.attempts;
    succeeded += day.successes;
    return *this;
  }
  /// As if one more had succeeded and one more had failed, so that few attempts say little.
  double chance() const {
    return static_cast<double>(succeeded + 1) / static_cast<double>(made + 2);
  }

  std::int64_t made = 0;
  std::int64_t succeeded = 0;
};

Attempts total_of(const Progress::Drill& drill) {
  Attempts total;
  for (const Progress::Day& day : drill.days) total += day;
  return total;
}

void write_days(JsonWriter& json, const std::vector<Progress::Day>& days) {
  std::map<std::string, Attempts> by_date;
  for (const Progress::Day& day : days) by_date[day.date] += day;
  json.key("days").objects(by_date, [&](const auto& day) {
    json.member("date", day.first);
    json.member("attempts", day.second.made);
    json.member("successes", day.second.succeeded);
  });
}

}  // namespace

void describe_progress(const Call& call) {
  const Home& home = call.files.home();
  Warnings warnings;
  Progress progress = practice::mended_progress(home.lock(), warnings);
  const std::vector<practice::Entry> entries =
      practice::list_entries(home.drills(), {}, false).entries;
  for (const practice::Entry& entry : entries) {
    if (const auto whole = progress.of(entry.id)) progress.put(entry.id, *whole);
  }
  std::erase_if(progress.drills, [](const Progress::Drill& drill) { return drill.days.empty(); });
  std::ranges::stable_sort(progress.drills, {},
                           [](auto& drill) { return total_of(drill).chance(); });
  std::map<MomentKind, std::vector<Progress::Day>> by_kind;
  for (const Progress::Drill& drill : progress.drills)
    std::ranges::copy(drill.days, std::back_inserter(by_kind[drill.kind]));

  const std::string today = platform::today();
  JsonWriter& json = call.json;
  json.key("warnings").array(warnings);
  json.key("damaged_files").array(practice::damaged_progress_files(home), [&](const auto& path) {
    json.value(to_utf8(path));
  });
  json.key("kinds").objects(by_kind, [&](const auto& kind) {
    json.member("title", name_of(kind.first));
    write_days(json, kind.second);
  });
  json.key("drills").objects(progress.drills, [&](const Progress::Drill& drill) {
    json.member("title", drill.title);
    write_days(json, drill.days);
    const practice::Standing standing = practice::standing_of(drill, today);
    json.member("standing", text_of(standing));
    json.member("is_due", standing.is_due());
    const auto entry =
        std::ranges::find(entries, drill.id, [](auto& each) { return each.id.text; });
    if (entry == entries.end()) return;
    json.key("source").object([&] {
      json.member("file", call.files.id_of(entry->path));
      if (entry->drill) json.member("key", key_of(*entry->drill));
    });
  });
}

}  // namespace runback::app
