#include "app/advice.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"

namespace runback::app {
namespace {

std::string_view advice_about(const std::filesystem::path& file, std::string_view cause) {
  if (cause.starts_with("cannot "))
    return "Check that the file is still there, and that no other program holds it.";
  if (cause.find("this runback reads version") != std::string_view::npos)
    return "Get the newest runback.";
  if (inputs::has_extension(file, inputs::pack_extension))
    return "If someone sent you this pack, ask for it again.";
  if (inputs::has_extension(file, inputs::scenario_extension))
    return "Mend it in a text editor, or make the drill again from its match.";
  if (inputs::has_extension(file, inputs::rocket_league_extension))
    return "Copy it again, or save the match again from the game's Match History.";
  if (inputs::has_extension(file, inputs::training_pack_extension))
    return "Save or download this training pack again in the game, or ask its sender for it.";
  return "runback opens .replay, .runback, .Tem, .json and .uoreplay files.";
}

}  // namespace

std::string cause_with_advice(const std::filesystem::path& file, std::string_view cause) {
  if (const std::string name = to_utf8(file) + ": "; cause.starts_with(name))
    cause.remove_prefix(name.size());
  // What follows these is for a programmer.
  for (const std::string_view plain : {"the file is cut short", "the pack is cut short",
                                       "the pack is damaged", "the file is damaged"}) {
    if (cause.starts_with(plain)) cause = plain;
  }
  return formatted("It cannot be read: {}. {}", cause, advice_about(file, cause));
}

bool is_temporary(std::string_view failure) {
  return failure.find("cannot open") != std::string_view::npos;
}

void fail_with_advice(const std::filesystem::path& file, std::string_view cause) {
  fail("{}: {}", to_utf8(file.filename()), cause_with_advice(file, cause));
}

}  // namespace runback::app
