#include "core/text.hpp"

#include <cmath>

#include "core/json_writer.hpp"
#include "support/checks.hpp"

namespace runback {
namespace {

using namespace std::string_view_literals;

TEST(Text, DecodesWindows1252) {
  EXPECT_EQ(windows_1252_to_utf8("L\xE0t\xED\xF1 \x80\x99\x81"), "Làtíñ €™\u0081");
}

TEST(Text, Utf16KeepsPairsAndReplacesStraySurrogates) {
  EXPECT_EQ(utf16le_to_utf8(utf8_to_utf16le("aイ🚀")), "aイ🚀");
  EXPECT_EQ(utf8_to_utf16le("🚀"), "\x3D\xD8\x80\xDE");
  EXPECT_EQ(utf16le_to_utf8("\x3D\xD8x\0"sv), "\uFFFDx");
  EXPECT_EQ(utf16le_to_utf8("\x80\xDE\x3D\xD8\x3D\xD8\x80\xDE\x3D\xD8!"), "\uFFFD\uFFFD🚀\uFFFD");
  EXPECT_EQ(utf8_to_utf16le("\xE2\x82"), "\xFD\xFF\xFD\xFF");
}

TEST(Text, InvalidUtf8IsReplacedByteByByte) {
  EXPECT_EQ(printable("a\xC0\xAFz"), "a\uFFFD\uFFFDz");        // overlong
  EXPECT_EQ(printable("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD");  // a surrogate
  EXPECT_EQ(printable("\xE2\x82"), "\uFFFD\uFFFD");            // cut short
}

TEST(Text, PrintableDisarmsTheTerminal) {
  // NOLINTNEXTLINE(misc-misleading-bidirectional): the override is the point
  EXPECT_EQ(printable("\x1B[2J\n\u009B\u202Eé"), R"(\u001b[2J\u000a\u009b\u202eé)");
}

TEST(Text, SlugIsNeverAPath) {
  EXPECT_EQ(slug("../..\\C:/con?*.exe", 40), "C-con-exe");
  EXPECT_EQ(slug("******", 40), "");
  EXPECT_EQ(slug("イイイ", 7), "イイ");
}

TEST(Text, NumbersMustBeWhole) {
  EXPECT_EQ(parse_number<int>("-12"), -12);
  EXPECT_EQ(parse_number<int>("12x"), std::nullopt);
  EXPECT_EQ(parse_number<int>("99999999999"), std::nullopt);
  EXPECT_EQ(parse_number<double>("1,5"), std::nullopt);
}

TEST(JsonWriter, EscapesTextAndWritesShortFloats) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.member("text", "\"\\\n\xFF");
    json.key("numbers").array(std::array{2556.77F, -0.0F, NAN});
    json.member("none", std::optional<int>());
  });
  EXPECT_EQ(text,
            "{\"text\":\"\\\"\\\\\\u000a\uFFFD\",\"numbers\":[2556.77,0,null],\"none\":null}");
}

TEST(JsonWriter, BreaksLinesDownToADepth) {
  std::string text;
  JsonWriter json(text, 1);
  json.object([&] {
    json.key("a").array(std::array{1, 2});
    json.member("b", true);
  });
  EXPECT_EQ(text, "{\n  \"a\":[1,2],\n  \"b\":true\n}");
}

}  // namespace
}  // namespace runback
