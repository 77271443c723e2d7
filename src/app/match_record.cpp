#include "app/match_record.hpp"

#include <cstring>
#include <type_traits>

#include "app/advice.hpp"
#include "app/json_object.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/replay/summary.hpp"
#include "rocket_league/wire/marks.hpp"
#include "store/stamp.hpp"
#include "uoservice/world/history.hpp"

namespace runback::app {
namespace {

using namespace rocket_league;

void write_match_row(JsonWriter& json, const Match& match) {
  const Summary summary = summarise(match);
  const int team = match.recorder ? match.player(*match.recorder).team : 0;
  const int own = summary.score[team == 1 ? 1 : 0];
  const int other = summary.score[team == 1 ? 0 : 1];
  std::string_view result = own == other ? "drawn" : "";  // or else it was not finished
  if (match.winner) result = match.winner == team ? "won" : "lost";
  const bool is_guess = match.recorder_basis == RecorderBasis::guess;
  json.member("date", match.label.date.empty() ? "" : readable_date(match.label));
  json.member("name", match.label.name);
  json.member("result", is_guess ? "" : result);
  json.member("score", formatted("{}:{}", own, other));
  json.member("playlist", summary.playlist_name.empty() ? summary.mode : summary.playlist_name);
  json.member("map", title_of_map(match.label.map));
  for (const auto& [key, side] : {std::pair{"team", team}, std::pair{"opponents", 1 - team}}) {
    json.key(key).array(match.players, [&, wanted = side](const Player& player) {
      if (player.team == wanted) json.value(player.name);
    });
  }
  json.member("marks", marked_moments(match).size());
  json.key("warnings").array(summary.warnings);
  json.member("is_damaged", !match.warnings.empty());
  json.member("side_is_guess", is_guess);
}

// Each field once, for writing and for reading.
void stored_fields(auto& io, Recording& recording) {
  io(recording.match, recording.worth);
}
void stored_fields(auto& io, Moment& moment) {
  io(moment.frame, moment.goal, moment.marks, moment.kind);
}
void stored_fields(auto& io, Found& found) {
  io(found.moment, found.player, found.clock, found.overtime, found.text, found.impact,
     found.result, found.cause, found.frames);
}
void stored_fields(auto& io, Findings& findings) {
  io(findings.label.date, findings.moments, findings.warnings, findings.error);
}
void stored_fields(auto& io, MatchNotes& notes) {
  io(notes.findings, notes.recording, notes.player, notes.account, notes.playlist, notes.situations,
     notes.figures, notes.deciding);
}
void stored_fields(auto& io, MatchRecord& record) {
  io(record.stamp, record.folders_verdict, record.row, record.is_match, record.notes);
}

/// Walks through a record, and has `copy` write or read each piece of plain memory.
template <class Copy>
struct FieldCopier {
  void operator()(auto&... fields) { (visit(fields), ...); }

  template <class Field>
  void visit(Field& field) {
    if constexpr (std::is_trivially_copyable_v<Field>) {
      copy(&field, sizeof field);
    } else if constexpr (requires { field.has_value(); }) {
      bool has_value = field.has_value();
      visit(has_value);
      if (has_value) visit(field ? *field : field.emplace());
    } else if constexpr (std::ranges::range<Field>) {
      std::size_t size = field.size();
      visit(size);
      field.resize(size);
      if constexpr (std::same_as<Field, std::string>) {
        copy(field.data(), size);
      } else {
        for (auto& element : field) visit(element);
      }
    } else {
      stored_fields(*this, field);
    }
  }

  Copy copy;
};

void copy_fields(MatchRecord& record, auto copy) {
  FieldCopier<decltype(copy)>{copy}(record);
}

}  // namespace

MatchRecord record_of(const std::filesystem::path& file, const Searcher& searcher) {
  MatchRecord record{.stamp = stamp_of(file).text, .notes = {{file}}};
  try {
    if (inputs::has_extension(file, inputs::uoservice_extension)) {
      const int steps = uoservice::History(read_file(file)).streams.steps;
      record.row = json_object([&](JsonWriter& json) { json.member("steps", steps); });
      return record;
    }
    const Searched searched = search_and_note(searcher, {file}, wire::Verify::header, record.notes);
    record.is_match = true;
    if (searched.error) throw Error(*searched.error);
    const Match& match = searched.match;
    if (match.recorder_basis != RecorderBasis::replay) record.folders_verdict.emplace();
    record.row = json_object([&](JsonWriter& json) { write_match_row(json, match); });
  } catch (const Error& error) {
    record.notes.findings.error = cause_with_advice(file, error.what());
    record.row =
        json_object([&](JsonWriter& json) { json.member("error", record.notes.findings.error); });
  }
  return record;
}

Buffer to_bytes(const MatchRecord& record) {
  Buffer bytes;
  MatchRecord fields = record;
  copy_fields(fields, [&](void* field, std::size_t size) {
    bytes.append(static_cast<const char*>(field), size);
  });
  return bytes;
}

MatchRecord parse_record(Bytes bytes) {
  MatchRecord record;
  ByteReader in(bytes);
  copy_fields(record, [&](void* field, std::size_t size) {
    if (size > 0) std::memcpy(field, in.take(size).data(), size);
  });
  return record;
}

}  // namespace runback::app
