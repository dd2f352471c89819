#include <doctest/doctest.h>

#include "engine/view/differences.hpp"
#include "protocol/json_text.hpp"
#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

TEST_CASE("a beat tells only the squares that changed") {
  const std::string mask = "000000f0f0f0f000";
  const protocol::Cells before = mask + std::string(63, '#');
  CHECK(difference(before, mask + std::string(27, '#') + mask + std::string(35, '#')) ==
        "ZB" + mask);
  CHECK(difference(before, "." + before.substr(mask.size())) == ".");
  CHECK(difference(protocol::Cells{}, "..#" + std::string(61, '.')) == "B#");

  const protocol::SightChunk lit{std::string(64, 'b'), before};
  const protocol::SightChunk misty{"bd" + std::string(62, 'b'), before, "h" + std::string(63, '.')};
  CHECK(difference(lit, misty) == protocol::SightChange{"Ad", "", "h"});
  CHECK(difference(misty, lit) == protocol::SightChange{"Ab", ""});
}

TEST_CASE("cells that form a staircase from a corner are told by its outline") {
  const auto told = [](const std::string& mask) {
    return difference(protocol::Cells{}, mask + std::string(63, '.'));
  };
  CHECK(told("000000000f0f0f0f") == "w3of");
  CHECK(told("00000000f0f0f0f0") == "x3of");
  CHECK(told("ff7f3f1f0f070301") == "yala");
  CHECK(told("8000000000000000") == "z0bv");
}

TEST_CASE("a sorted list is told by its splices") {
  CHECK(protocol::json_text(splices_between<int>({1, 3, 4, 7}, {0, 1, 5, 7, 8})) ==
        "[[0,0,[0]],[1,2,[5]],[4,0,[8]]]");
}

TEST_CASE("a splice's strokes are lists too") {
  const protocol::Stroke low{{1, 2}, {3, 4}, WallKind::wall, 5_ft};
  CHECK(protocol::json_text(difference(std::vector<protocol::Stroke>{}, std::vector{low})) ==
        R"([[0,0,[[[1,2],[3,4],"wall",5]]]])");
}

TEST_CASE("a token that has only moved is told by its shift") {
  const protocol::Token ann{
      .name = "Ann", .place = protocol::Place{{1, 1}}, .sheet = protocol::Sheet{}};
  protocol::Token moved = ann;
  moved.place->at = {2, 1};
  moved.sheet->facing = 90;
  CHECK(shift_between(ann, moved) == protocol::Shift{{2, 1}, 90});
  CHECK_FALSE(shift_between(ann, ann));

  moved.place->elevation = 5_ft;
  CHECK_FALSE(shift_between(ann, moved));
}

TEST_CASE("any text is written as JSON, even if it is not UTF-8") {
  const std::map<std::string, std::string> texts{{"\"", "\\\n\x01"}, {"é", "a\xff"}, {"z", ""}};
  CHECK(protocol::json_text(texts) == R"({"\"":"\\\n\u0001","z":"","é":"a�"})");
}

TEST_CASE("the keys of stored rows keep their spelling") {
  Evening evening{two_rooms()};
  evening.hero("Ann", {8, 5});
  evening.place("Orc", {2, 2});
  evening.run(evening.dm(), protocol::Chat{"Hello"});
  std::map<std::string, std::string> shapes;
  for (Row& row : evening.rows()) {
    std::erase_if(row.key, [](char one) { return std::isdigit(one) != 0 || one == '"'; });
    shapes.try_emplace(row.kind, row.key);
  }
  CHECK(shapes.at("notice") == "{target:,viewer:}");
  CHECK(shapes.at("copy") == "{creature:,name:Orc,scene:}");
  CHECK(shapes.at("explored-walls") == "{chunk:{x:,y:},creature:,scene:}");
  CHECK(shapes.at("known-door") == "{creature:,door:}");
  CHECK(shapes.at("receipt") == "{number:,seat:}");
}

}  // namespace
}  // namespace earshot::test
