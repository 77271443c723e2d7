#include "rocket_league/wire/edit.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rocket_league/wire/segments.hpp"

namespace runback::rocket_league::wire {
namespace {

void edit_marks(Container& container, const Edits& edits, ScratchMemory& scratch) {
  std::vector<TickMark>& ticks = container.tick_marks;
  const auto is_mark = [](const TickMark& tick) { return tick.type.ascii() == TickMark::by_user; };
  for (const int frame : edits.removed_marks) {
    if (std::erase_if(ticks, [&](auto& tick) { return is_mark(tick) && tick.frame == frame; }) ==
        0) {
      fail("there is no mark at frame {}; `runback marks` lists their frames", frame);
    }
  }
  if (edits.clear_marks) std::erase_if(ticks, is_mark);
  for (const int frame : edits.added_marks) {
    if (frame < 0 || frame >= frame_count(container)) {
      fail("there is no frame {}: the replay has {} frames, counted from 0", frame,
           frame_count(container));
    }
    const auto later = std::ranges::find_if(ticks, [&](auto& tick) { return tick.frame > frame; });
    ticks.insert(later, {Text::from_utf8(TickMark::by_user, scratch), frame});
  }
}

void rename(Properties& header, std::string_view name, ScratchMemory& scratch) {
  const Text text = Text::from_utf8(name, scratch);
  if (text.units.size() > limits::string_units) fail("the name is too long");
  const auto key_of = [](const Property& property) { return property.key.ascii(); };
  auto property = std::ranges::find(header, "ReplayName", key_of);
  if (property == header.end())
    property = header.insert(property, {Text::from_utf8("ReplayName", scratch)});
  property->value = text;
  property->misstated_size.reset();
}

}  // namespace

Buffer edited(Bytes file, const Edits& edits) {
  Container container = read_container(file);
  if (!container.damage.empty()) {
    fail("{}; it is not edited, as new checksums would hide the damage", container.damage.front());
  }
  ScratchMemory scratch;
  edit_marks(container, edits, scratch);
  if (edits.name) rename(container.properties, *edits.name, scratch);
  return write_container(container);
}

}  // namespace runback::rocket_league::wire
