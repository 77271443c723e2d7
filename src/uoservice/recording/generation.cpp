#include "uoservice/recording/generation.hpp"

#include <array>

#include "core/format.hpp"

namespace runback::uoservice {
namespace {

struct StreamNames {
  std::string_view in_words, lengths, data;
  Generation first = Generation::t1;
  Generation last = Generation::f2;
};

constexpr std::array<StreamNames, stream_count> stream_names{{
    {"player", "playerObjectLen", "playerObject"},
    {"status", "playerStatusLen", "playerStatus"},
    {"skills", "playerSkillListLen", "playerSkillList"},
    {"buffs", "playerBuffListLen", "playerBuffList", Generation::f1},
    {"items", "worldItemLen", "worldItems"},
    {"mobiles", "worldMobileLen", "worldMobiles"},
    {"deleted items", "deleteItemSerialsLen", "deleteItemSerials", Generation::f2},
    {"deleted mobiles", "deleteMobileSerialsLen", "deleteMobileSerials", Generation::f2},
    {"popup", "popupMenuLen", "popupMenu"},
    {"vendor", "vendorListLen", "vendorList", Generation::f1},
    {"messages", "clilocLen", "cliloc"},
    {"statics", "staticObjectInfoListArraysLen", "staticObjectInfoList", Generation::t1,
     Generation::t2},
    {"actions", "actionArraysLen", "actionArrays", Generation::t2},
}};

StreamNames names_in(Generation generation, Stream stream) {
  if (stream == Stream::messages && generation < Generation::f1) {
    return {"messages", "clilocDataLen", "clilocData"};
  }
  return stream_names[static_cast<std::size_t>(stream)];
}

}  // namespace

std::string_view name_of(Generation generation) {
  constexpr std::array<std::string_view, 5> names{"T1", "T2", "T3", "F1", "F2"};
  return names[static_cast<std::size_t>(generation)];
}

void fail_as_unsupported(std::string_view dates) {
  fail("a recording by an older UoService ({}), whose layout runback does not read", dates);
}

Generation generation_of(mpq::Reader& archive) {
  const auto has = [&](Generation generation, Stream stream) {
    return archive.contains(lengths_member(generation, stream));
  };
  if (has(Generation::f2, Stream::deleted_items)) return Generation::f2;
  if (has(Generation::f1, Stream::player)) return Generation::f1;
  if (archive.member_count() == 0) {
    throw NeverFilled("an empty archive, which UoService's recorder created and never filled");
  }
  if (!has(Generation::t1, Stream::player) || archive.contains("replay.metadata.openedCorpseLen")) {
    const Buffer names = '\n' + archive.read("(listfile)").value_or("");
    if (names.find("\nreplay.") != Buffer::npos) fail_as_unsupported("up to 26 June 2023");
    fail("an MPQ archive, but not a UoService recording of a known generation");
  }
  if (archive.contains("replay.action.type")) return Generation::t1;
  if (archive.contains("replay.metadata.landRockObjectInfoListArraysLen")) {
    fail_as_unsupported("2 to 15 July 2023");
  }
  if (has(Generation::t3, Stream::buffs)) fail_as_unsupported("24 July 2023");
  return has(Generation::t2, Stream::statics) ? Generation::t2 : Generation::t3;
}

std::string_view name_of(Stream stream) {
  return names_in(Generation::f2, stream).in_words;
}

bool has_stream(Generation generation, Stream stream) {
  const StreamNames names = names_in(Generation::f2, stream);
  return generation >= names.first && generation <= names.last;
}

std::string lengths_member(Generation generation, Stream stream) {
  return formatted("replay.{}.{}", generation < Generation::f1 ? "metadata" : "meta",
                   names_in(generation, stream).lengths);
}

std::string data_member(Generation generation, Stream stream) {
  return formatted("replay.{}{}", generation < Generation::f1 ? "data." : "",
                   names_in(generation, stream).data);
}

}  // namespace runback::uoservice
