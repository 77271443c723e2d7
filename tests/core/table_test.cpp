#include "core/table.hpp"

#include <gmock/gmock.h>

#include "core/table_text.hpp"

namespace runback {
namespace {

struct Row {
  int number = 0;
  std::optional<float> share;
  std::optional<bool> flag;
  std::optional<std::string> text;
};

std::string text_of(const std::vector<Row>& rows, TableFormat format) {
  const auto columns = [](const Row& row, auto put) {
    put("number", row.number);
    put("share", row.share);
    put("flag", row.flag);
    put("text", row.text);
  };
  std::string out;
  write_table(make_table<Row>(columns, [&](auto add) { std::ranges::for_each(rows, add); }), format,
              [&](Bytes part) { out += part; });
  return out;
}

TEST(Table, KeepsNullsApartFromZerosAndEmptyText) {
  const std::vector<Row> rows{{-1}, {2, 0.0F, false, ""}, {3, 0.1F, true, "\xFF"}};
  EXPECT_EQ(text_of(rows, TableFormat::csv),
            "number,share,flag,text\n-1,,,\n2,0,false,\"\"\n3,0.1,true,\uFFFD\n");
  EXPECT_EQ(text_of({rows[0]}, TableFormat::jsonl),
            "{\"number\":-1,\"share\":null,\"flag\":null,\"text\":null}\n");
  EXPECT_EQ(text_of({}, TableFormat::csv), "number,share,flag,text\n");
}

TEST(Table, TextStaysTextInCsv) {
  for (const auto& [text, cell] :
       std::vector<std::pair<std::string, std::string>>{{"=1+1", "'=1+1"},
                                                        {" @SUM(A1) ", "' @SUM(A1) "},
                                                        {"-2", "'-2"},
                                                        {"a;=b", "\"a;=b\""},
                                                        {"a,\"b\"\nc", "\"a,\"\"b\"\"\nc\""}}) {
    EXPECT_THAT(text_of({{.text = text}}, TableFormat::csv),
                testing::EndsWith(",,," + cell + '\n'));
  }
  EXPECT_THAT(text_of({{.text = "\033[2J"}}, TableFormat::csv),
              testing::Not(testing::HasSubstr("\033")));
}

}  // namespace
}  // namespace runback
