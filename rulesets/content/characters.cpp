// What characters are made of, and those that come ready to play.

#include <algorithm>

#include <boost/algorithm/string/erase.hpp>

#include "engine/sheet/derived.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/data.hpp"
#include "rulesets/content/reading.hpp"
#include "rulesets/content/srd.hpp"

namespace earshot::content {
namespace {

std::string id_of(const Json& named) {
  return id_from(named.value("name", ""));
}

int price_of(const Json& cost) {
  const Json copper{{"cp", 1}, {"sp", 10}, {"gp", 100}};
  return cost.at("quantity").get<int>() * copper.at(cost.value("unit", "")).get<int>();
}

/// Each item by its id: the package's gear, under what our data says.
Json catalogue() {
  Json all;
  for (const Json& entry : Json::parse(srd::equipment())) {
    const Json& category = entry.at("equipment_category");
    if (category == "Weapon" || category == "Armor") continue;
    Json& item = all[id_of(entry)] = {{"name", entry.at("name")}};
    if (entry.contains("desc")) item["text"] = paragraphs(entry, "desc");
    if (entry.value("weight", 0.0) > 0) item["weight"] = entry.at("weight");
    item["price"] = price_of(entry.at("cost"));
  }
  const Json ours = from_toml(data::items());
  for (Json item : ours.at("items")) {
    if (item.contains("renames")) {
      const std::string former = id_from(item.value("renames", ""));
      all[id_of(item)] = all.at(former);
      all.erase(former);
      item.erase("renames");
    }
    Json& entry = all[id_of(item)];
    entry.merge_patch(item);
    if (item.contains("power"))
      entry["power"].merge_patch({{"id", id_of(item)}, {"name", item.at("name")}});
  }
  return all;
}

ById<Item> read_items() {
  ById<Item> all;
  for (const Json& item : catalogue()) all.emplace(id_of(item), read<Item>(item));
  return all;
}

CharacterClass read_class(Json json, const Json& slots) {
  json["id"] = id_of(json);
  if (json.contains("slots")) json["slots"] = slots.at(json.value("slots", ""));
  Json latest;
  for (Json& grant : json.emplace("grants", Json::array()).first.value()) {
    if (!grant.contains("power")) continue;
    Json& power = grant["power"];
    const std::string id = id_of(power);
    power["id"] = id;
    latest[id].merge_patch(power);
    power = latest[id];
  }
  auto its_class = read<CharacterClass>(json);
  for (Grant& grant : its_class.grants) {
    if (grant.power) name_influences(*grant.power, grant.power->name);
  }
  return its_class;
}

/// Once each, and only those that every member of the class gets.
void add_feature(CharacterClass& its_class, const Json& entry) {
  if (!entry.at("subclass").empty() || entry.contains("group")) return;
  const Feature feature{boost::erase_first_copy(entry.value("name", ""), "Choose: "),
                        paragraphs(entry, "desc")};
  const bool known = std::ranges::any_of(its_class.grants, [&](const Grant& grant) {
    return grant.feature && grant.feature->text == feature.text;
  });
  if (!known) its_class.grants.push_back({.level = entry.at("level"), .feature = feature});
}

ById<CharacterClass> read_classes() {
  const Json ours = from_toml(data::classes());
  ById<CharacterClass> all;
  for (const Json& json : ours.at("classes"))
    all.emplace(id_of(json), read_class(json, ours.at("slots")));
  for (const Json& entry : Json::parse(srd::features())) {
    const Json correction = ours.at("corrections").value(entry.at("index").dump(), Json::object());
    add_feature(all.at(id_of(entry.at("class"))), patched(entry, correction));
  }
  for (auto& [id, its_class] : all) std::ranges::stable_sort(its_class.grants, {}, &Grant::level);
  return all;
}

std::vector<StatBlock> read_characters() {
  const Json gear = catalogue();
  Json ours = from_toml(data::characters());
  std::vector<StatBlock> all;
  for (Json& character : ours.at("characters")) {
    for (Json& item : character.at("statistics").at("inventory"))
      item = patched(gear.at(id_of(item)), item);
    all.push_back(read<StatBlock>(character));
  }
  return all;
}

}  // namespace

const ById<Item>& items() {
  static const auto all = read_items();
  return all;
}

const ById<CharacterClass>& classes() {
  static const auto all = read_classes();
  return all;
}

const std::vector<StatBlock>& characters() {
  static const auto all = read_characters();
  return all;
}

}  // namespace earshot::content
