#include "rulesets/content/monsters.hpp"

#include <functional>
#include <stdexcept>

#include "engine/sheet/derived.hpp"
#include "rulesets/content/five_e_bits.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/srd.hpp"

namespace earshot::content {
namespace {

using namespace prose;

/// The package has a few things that the SRD does not.
bool is_in_srd(const std::string& name) {
  return !"^(?:Carrion Crawler|Adult Blue Dracolich|Lair Actions|Variant:.*)$|Coven"_re.is_in(name);
}

void correct(Printed& monster) {
  // Their hit dice and Constitution come to these.
  if (monster.name == "Cult Fanatic") monster.hit_points = "33 (6d8)";
  if (monster.name == "Horned Devil") monster.hit_points = "178 (17d10)";
  // The SRD has these.
  if (monster.name == "Bone Devil") monster.challenge = "9";
  if (monster.name == "Giant Elk") monster.armour_class = "14";
  // It lists Deafened as a second Blinded.
  monster.immunities = "(Blinded.*)Blinded"_re.replace(monster.immunities, "$1Deafened");
  for (Entry& entry : monster.entries) {
    if (monster.name == "Tarrasque") entry.text = "tai l"_re.replace(entry.text, "tail");
    // Its Strength and proficiency come to this.
    if (monster.name == "Kraken") entry.text = R"(\+7 to hit)"_re.replace(entry.text, "+17 to hit");
  }
}

ById<StatBlock> read_monsters_if(const std::function<bool(const std::string&)>& is_wanted) {
  ById<StatBlock> all;
  for (const JsonNode& monster : JsonNode::parse(srd::monsters()).items()) {
    const std::string id = id_from(monster["name"].text());
    if (!is_wanted(id)) continue;
    Printed printed = printed_from_5e_bits(monster);
    if (!is_in_srd(printed.name)) continue;
    std::erase_if(printed.entries, [](const Entry& entry) { return !is_in_srd(entry.name); });
    correct(printed);
    auto read = read_printed(printed);
    if (!read) throw std::logic_error{printed.name + ": " + read.error().reason};
    all.emplace(id, std::move(read->block));
  }
  return all;
}

}  // namespace

ById<StatBlock> read_monsters(const Ids& wanted) {
  return read_monsters_if([&](const std::string& id) { return wanted.contains(id); });
}

const ById<StatBlock>& monsters() {
  static const ById<StatBlock> all = read_monsters_if([](const std::string&) { return true; });
  return all;
}

}  // namespace earshot::content
