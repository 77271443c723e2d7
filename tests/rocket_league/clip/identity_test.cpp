// The ids of drills, the one way to a drill, and the clips that a page offers.

#include <set>

#include <gmock/gmock.h>

#include "os/output_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/clip/window.hpp"
#include "rocket_league/scenario/drill_id.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "support/checks.hpp"

namespace runback::rocket_league {
namespace {

const DrillSource& demo_source() {
  static const DrillSource source(demo_match(), "demo.replay", UsualPlayer());
  return source;
}

std::string id_for(const DrillChoice& choice) {
  return drill_id_of(demo_source().drill(choice)).text;
}

const Moment demo_goal{579, 1, {}, MomentKind::scored};

TEST(DrillIds, StayWithAnotherStartOrWindow) {
  const std::string id = id_for({.moment = demo_goal});
  EXPECT_EQ(id_for({.moment = demo_goal, .options = {.takeover = -4}}), id);
  EXPECT_EQ(id_for({.moment = demo_goal, .options = {.before = 3}}), id);
  EXPECT_NE(id_for({.moment = demo_goal, .options = {.player = 1}}), id);
}

TEST(DrillIds, TellClipsApartByBothEnds) {
  using Clip = DrillChoice::Clip;
  const std::set ids{id_for({.clip = Clip{400, 450, 0}}), id_for({.clip = Clip{401, 450, 0}}),
                     id_for({.clip = Clip{400, 451, 0}}), id_for({.clip = Clip{400, 450, 1}})};
  EXPECT_EQ(ids.size(), 4U);

  const Moment kickoff{120, {}, {}, MomentKind::whiff};
  EXPECT_NE(id_for({.moment = kickoff, .clip = Clip{115, 130, 0}}),
            id_for({.moment = kickoff, .clip = Clip{115, 140, 0}}));
}

TEST(DrillSources, DecodeAFileAgainOnlyOnceItHasChanged) {
  const test::ScratchFolder folder;
  const auto path = folder.add("match.replay", demo_match());
  DrillSources sources;
  const auto first = sources.open(path, UsualPlayer());
  EXPECT_EQ(sources.open(path, UsualPlayer()), first);
  write_new_file(path, demo_match("Blue Two"), true);
  EXPECT_EQ(sources.open(path, UsualPlayer())->match()->recorder, 1);
}

TEST(ClipRanges, OfferExactlyWhatCanBeCut) {
  const Match& match = *demo_source().match();
  std::vector<int> scene_starts;
  for (int frame = 0; frame < match.timeline.size(); ++frame) {
    if (match.timeline.starts_scene(frame)) scene_starts.push_back(frame);
  }
  const std::vector<ClipRange> ranges = clip_ranges(whole_match(match, ""), scene_starts);
  constexpr PlayerId demolished = 2;
  std::array<int, 2> counts{};
  for (int first = 0, length = 31; first + length < match.timeline.size(); first += 23) {
    const int last = first + length;
    const bool is_offered = std::ranges::any_of(ranges, [&](const ClipRange& range) {
      return range.player == demolished && range.starts.contains(first) &&
             range.ends.contains(last);
    });
    const DrillChoice choice{.clip = DrillChoice::Clip{first, last, demolished}};
    if (is_offered) {
      EXPECT_NO_THROW(demo_source().drill(choice)) << first;
    } else {
      EXPECT_THROW(demo_source().drill(choice), Error) << first;
    }
    ++counts[is_offered ? 1 : 0];
  }
  EXPECT_THAT(counts, testing::Each(testing::Gt(2)));
}

}  // namespace
}  // namespace runback::rocket_league
