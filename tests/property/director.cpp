#include "director.hpp"

#include "messy_maps.hpp"

namespace earshot::test {

using namespace protocol;

namespace {

constexpr std::size_t full_cast = 7;

Ids some_of(Chance& chance, const std::vector<std::string>& ids, int odds) {
  Ids chosen;
  for (const std::string& id : ids) {
    if (chance.one_in(odds)) chosen.insert(id);
  }
  return chosen;
}

Senses random_senses(Chance& chance) {
  Senses senses;
  for (int i = chance.between(0, 2); i > 0; --i) {
    const Sense sense = chance.one_in(3) ? Sense::darkvision : chance.up_to(Sense::tremorsense);
    senses[sense] = square_side * chance.between(1, 12);
  }
  return senses;
}

Ids random_conditions(Chance& chance) {
  Ids conditions = some_of(chance, {"invisible", "deafened", "distracted", "prone"}, 7);
  if (chance.one_in(5)) {
    conditions.insert(
        chance.pick<std::string>({"blinded", "blinded", "unconscious", "petrified", "dead"}));
  }
  return conditions;
}

}  // namespace

template <class Entry>
Handle Director::one_of(const std::map<Handle, Entry>& entries) {
  std::vector<Handle> handles;
  for (const auto& [handle, entry] : entries) handles.push_back(handle);
  return chance_.pick(handles);
}

Command Director::command() {
  if (dm_.view.tokens.size() < full_cast && chance_.one_in(2)) return placing();
  return chance_.one_in(5) ? stagecraft() : deed(one_of(dm_.view.tokens));
}

PlaceCreature Director::placing() {
  PlaceCreature place{{}, dm_.scene.value(), chance_.square_in(region_), details()};
  place.details.name = fmt::format("Extra {}", ++named_);
  place.details.side = chance_.one_in(2) ? Side::enemy : chance_.up_to(Side::neutral);
  if (chance_.one_in(3)) place.details.size = chance_.up_to(Size::huge);
  if (chance_.one_in(40)) place.details.size = Size::gargantuan;
  return place;
}

Command Director::deed(Handle creature) {
  if (!dm_.view.tokens.contains(creature)) return placing();
  const Token& token = dm_.view.tokens.at(creature);
  const int kind = chance_.between(1, 20);
  if (kind <= 5) return walk(creature);
  if (kind <= 8) return EditCreature{creature, details()};
  if (kind <= 10) return Act{creature, chance_.one_in(4) ? "hide-from-all" : "hide"};
  if (kind <= 12) return Act{creature, "search"};
  if (kind <= 14) return Lift{{}, creature, dm_.scene.value(), chance_.square_in(region_)};
  if (kind <= 16) {
    const Square own = chance_.square_in(Space{token.place->at, token.place->span}.squares());
    return Act{creature, "peek", own + directions.at(chance_.between(0, 3))};
  }
  if (kind <= 18) return speech(creature);
  const auto rare = chance_.pick<std::string>(
      {"stop-hiding", "lean-back", "allow-hiding", "allow-hiding", "fall-silent", "make-sound"});
  return Act{creature, rare};
}

Command Director::stagecraft() {
  const Handle scene = dm_.scene.value();
  switch (chance_.between(1, 14)) {
    case 1: return PlaceLight{{}, scene, random_light(chance_, region_)};
    case 2: return RemoveLight{{}, one_of(dm_.view.lights)};
    case 3:
      return EditLight{.light = one_of(dm_.view.lights),
                       .at = chance_.point_in(region_),
                       .lit = !chance_.one_in(3)};
    case 4: return PlaceArea{{}, scene, messy_area(chance_, region_)};
    case 5: return RemoveArea{{}, one_of(dm_.view.areas)};
    case 6:
      return EditArea{.area = one_of(dm_.view.areas), .shape = messy_area(chance_, region_).shape};
    case 7: return EditScene{.scene = scene, .ambient = chance_.up_to(Brightness::bright)};
    case 8: return EditScene{.scene = scene, .wind = chance_.up_to(Wind::north_west)};
    case 9: return house_rule();
    case 10: return overruling();
    case 11: return RemoveCreature{{}, one_of(dm_.view.tokens)};
    default: return SetDoor{one_of(dm_.view.doors), chance_.up_to(DoorState::open)};
  }
}

/// It visits no square twice. A large walker keeps clear of the others, since whom it would bump
/// into depends on how it squeezes.
Walk Director::walk(Handle creature) {
  const Token& walker = dm_.view.tokens.at(creature);
  const auto is_crowded = [&](Square square) {
    const Space room{square - Square{1, 1}, span_of(walker.size) + 2};
    return std::ranges::any_of(dm_.view.tokens, [&](const auto& entry) {
      const Place& place = entry.second.place.value();
      return entry.first != creature && room.overlaps({place.at, place.span});
    });
  };
  const Square aim = dm_.view.tokens.at(one_of(dm_.view.tokens)).place->at;
  std::vector<Square> path{walker.place->at};
  for (int steps = chance_.between(1, 6); steps > 0; --steps) {
    const Square here = path.back();
    const Square toward{std::clamp(aim.x - here.x, -1, 1), std::clamp(aim.y - here.y, -1, 1)};
    const Square next = here + (chance_.one_in(2) ? toward : directions.at(chance_.between(0, 7)));
    if (!region_.contains(next) || std::ranges::count(path, next) > 0) continue;
    if (span_of(walker.size) == 1 || !is_crowded(next)) path.push_back(next);
  }
  if (path.size() == 1) path.push_back(path.back());
  return {creature, path.front(), path.back(), {{path.begin() + 1, path.end() - 1}}};
}

Chat Director::speech(Handle creature) {
  return {chance_.pick<std::string>({"/say Hm", "/whisper Hm", "/whisper Hm", "/shout Hm"}),
          creature, chance_.pick<std::string>({"common", "goblin"})};
}

Overrule Director::overruling() {
  Overrule overrule{{}, one_of(dm_.view.tokens), one_of(dm_.view.tokens)};
  if (chance_.one_in(3)) overrule.facts.cover = chance_.up_to(Cover::total);
  if (chance_.one_in(3)) overrule.facts.obscurement = chance_.up_to(Obscurement::heavy);
  if (chance_.one_in(3)) overrule.facts.audible = chance_.one_in(2);
  if (chance_.one_in(4)) overrule.facts.awareness = chance_.up_to(Awareness::seen);
  return overrule;
}

EditTable Director::house_rule() {
  const Options options{
      {"keen-senses", !chance_.one_in(4)},
      {"creature-cover", !chance_.one_in(4)},
      {"blindsight-through-cover", chance_.one_in(2)},
      {"hiding-tie", std::string{chance_.one_in(2) ? "hider" : "viewer"}},
      {"hearing-ranges", std::string{chance_.one_in(2) ? "rolled" : "fixed"}},
  };
  return {.options = options};
}

CreatureEdit Director::details() {
  CreatureEdit edit;
  if (chance_.one_in(3)) edit.senses = random_senses(chance_);
  if (chance_.one_in(3)) edit.conditions = random_conditions(chance_);
  if (chance_.one_in(3)) edit.hiding = chance_.between(6, 20);
  if (chance_.one_in(3)) edit.perception = chance_.between(-2, 6);
  if (chance_.one_in(3)) edit.stealth = chance_.between(0, 8);
  if (chance_.one_in(4)) edit.elevation = Feet{chance_.pick<int>({0, 0, 0, 5, 10, 15, 30})};
  if (chance_.one_in(4)) edit.facing = 15 * chance_.between(0, 23);
  if (chance_.one_in(4)) edit.languages = some_of(chance_, {"common", "goblin"}, 2);
  if (chance_.one_in(3)) {
    edit.traits = some_of(chance_, {"keen-hearing", "keen-smell", "incorporeal"}, 2);
  }
  if (chance_.one_in(3)) {
    edit.light = chance_.one_in(2) ? "" : chance_.pick(dm_.view.table.light_sources).id;
  }
  if (chance_.one_in(4)) edit.silent = chance_.one_in(4);
  if (chance_.one_in(3)) edit.veiled = chance_.one_in(10);
  return edit;
}

}  // namespace earshot::test
