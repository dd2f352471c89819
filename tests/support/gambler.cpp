#include "tests/support/gambler.hpp"

#include "engine/geometry/shape.hpp"
#include "protocol/shapes.hpp"
#include "tests/support/adept.hpp"

namespace earshot::test {

using namespace protocol;

template <class Command>
constexpr bool is_of_fights = boost::mp11::mp_contains<
    std::tuple<EndTurn, RollTest, EditStatistics, EditVitals, SetHabit, SaveBlock, RemoveBlock,
               RollInitiative, LeaveFight, EndFight, HoldTurn, Affect, EndInfluence, Transform,
               Rest, PassTime>,
    Command>::value;

/// One `fill` for each command and query.
class Gambler::Maker {
 public:
  Maker(Gambler& gambler, const Tab& tab)
      : chance_{gambler.chance_}, scope_{gambler.scope_}, named_{gambler.named_}, tab_{tab} {}

  template <class Variant>
  Variant any() {
    constexpr std::size_t kinds = std::variant_size_v<Variant>;
    return boost::mp11::mp_with_index<kinds>(chance_.between(0, kinds - 1), [&](auto index) {
      return Variant{make<std::variant_alternative_t<index, Variant>>()};
    });
  }

  template <class Request>
  Request make() {
    Request request;
    fill(request);
    return request;
  }

  bool is_dm() const { return tab_.view.seats.at(tab_.seat).role == Role::dm; }

  Act act_of(Handle creature, bool in_fight) {
    Act act{creature};
    const auto token = tab_.view.tokens.find(creature);
    if (token == tab_.view.tokens.end() || !token->second.place) return act;
    act.action =
        chance_.pick<std::string>({"hide", "hide-from-all", "stop-hiding", "allow-hiding", "search",
                                   "peek", "lean-back", "point-out", "fall-silent", "make-sound"});
    act.square = token->second.place->at + directions.at(chance_.between(0, 3));
    act.target = target();
    if (scope_.peaceful || (!in_fight && chance_.one_in(2))) return act;

    act.action = chance_.pick(adepts_actions());
    act.choice = act.action == "ready"
                     ? chance_.pick<std::string>({"bow", "move", "fire-bolt", "dodge"})
                     : "cat";
    if (chance_.one_in(4)) act.level = 3;
    if (chance_.one_in(2)) act.square = square();
    if (chance_.one_in(4)) act.target.reset();
    if (is_dm() && chance_.one_in(8)) act.group = {own_creature()};
    if (is_dm() && !in_fight && chance_.one_in(4)) act.ruling = Ruling{.regardless = true};
    // Under the veil it stands among the party, whom any area or square could reach.
    if (scope_.veiled)
      act = {creature,
             chance_.pick<std::string>({"bow", "sword", "bless", "dodge", "grapple"}),
             {},
             target()};
    return act;
  }

 private:
  void fill(Walk& walk) {
    walk.creature = own_creature();
    const auto token = tab_.view.tokens.find(walk.creature);
    if (token != tab_.view.tokens.end() && token->second.place) walk.from = token->second.place->at;
    walk.to = square();
    walk.careful = chance_.one_in(3);
    if (!chance_.one_in(3)) return;
    walk.to = walk.from + directions.at(chance_.between(0, 7));
    walk.via.emplace();
  }
  void fill(Act& act) { act = act_of(own_creature(), /*in_fight=*/false); }
  void fill(AnswerPrompt& answer) {
    answer.prompt = one_of(tab_.view.prompts, [&](const Prompt& prompt) {
      return tab_.view.tokens.contains(prompt.creature) &&
             is_mine(tab_.view.tokens.at(prompt.creature));
    });
    const auto open = tab_.view.prompts.find(answer.prompt);
    if (open != tab_.view.prompts.end())
      answer.choice = open->second.choices.at(chance_.one_in(3) ? 1 : 0);
  }
  void fill(DismissMarker& dismiss) {
    dismiss.marker = one_of(
        tab_.view.markers, [](const Marker& marker) { return marker.kind != MarkerKind::located; });
  }
  void fill(SetDoor& set) {
    set = {door(), chance_.one_in(2) ? DoorState::open : chance_.up_to(DoorState::locked)};
  }
  void fill(EditDoor& edit) { edit = {{}, door(), chance_.one_in(2), chance_.between(5, 20)}; }
  void fill(RevealDoor& reveal) { reveal.door = scope_.in_secret ? Handle{} : door(); }
  void fill(MakeNoise& noise) {
    noise = {{}, here(), square(), chance_.up_to(Volume::loud), "a clang"};
  }
  void fill(Overrule& overrule) {
    overrule = {{}, own_creature(), own_creature()};
    if (chance_.one_in(3)) overrule.facts.cover = chance_.up_to(Cover::total);
    if (chance_.one_in(3)) overrule.facts.obscurement = chance_.up_to(Obscurement::heavy);
    if (chance_.one_in(3)) overrule.facts.audible = chance_.one_in(2);
    if (chance_.one_in(3)) overrule.facts.awareness = chance_.up_to(Awareness::seen);
  }
  void fill(PlaceArea& place) { place = {{}, here(), random_area(chance_, scope_.region)}; }
  void fill(EditArea& edit) {
    const AreaDraft draft = random_area(chance_, scope_.region);
    edit = {{}, area(), draft.kind, draft.shape, draft.height};
  }
  void fill(RemoveArea& remove) { remove.area = area(); }
  void fill(Chat& chat) {
    if (chance_.one_in(2)) {
      chat = {chance_.pick<std::string>({"/say Who goes there?", "/whisper Hush", "/shout Ho!"}),
              own_creature()};
      if (chance_.one_in(4)) chat.language = "goblin";
    } else if (scope_.in_secret) {
      chat.text = chance_.pick<std::string>({"/blind d20", "/gmroll 2d6", "/w DM hm"});
    } else {
      chat.text = chance_.pick<std::string>({"Hello", "/r 2d6+1", "/w DM psst"});
    }
  }
  void fill(EditCreature& edit) {
    edit.creature = own_creature();
    edit.edit = is_dm() || chance_.one_in(4) ? details() : CreatureEdit{.light = light_source()};
    if (!is_dm() && chance_.one_in(4)) edit.edit.perception = chance_.between(-2, 8);
  }
  void fill(PlaceCreature& place) {
    place = {{}, here(), square(), details()};
    place.details.name = name();
    if (scope_.veiled) place.details.veiled = true;
    if (!scope_.peaceful && !chance_.one_in(4))
      place.block = chance_.one_in(3) ? soldier() : adept();
    if (!scope_.peaceful && chance_.one_in(4)) place.roll_hit_points = true;
    if (!scope_.peaceful && chance_.one_in(6) && entry() != Handle{}) place.entry = entry();
  }
  void fill(EditCreatures& edit) { edit = {{}, {own_creature(), own_creature()}, details()}; }
  void fill(PaintFog& paint) {
    paint = {{}, scope_.in_secret ? own_scene() : scene(), chance_.one_in(2)};
    const auto point = [&] { return chance_.point_in(scope_.region); };
    switch (chance_.between(scope_.in_secret ? 0 : 1, 3)) {
      case 1: paint.shape = Rectangle{point(), point()}; break;
      case 2: paint.shape = Polygon{{point(), point(), point()}}; break;
      case 3: paint.shape = Brush{{point(), point()}, Feet{2}}; break;
      default: break;
    }
    if (chance_.one_in(3)) paint.creatures = {own_creature()};
  }
  void fill(RollForParty& roll) { roll.skill = chance_.up_to(PartySkill::stealth); }
  void fill(SetPause& set) {
    set.paused = scope_.in_secret ? tab_.view.table.paused : chance_.one_in(4);
  }
  void fill(Lift& lift) { lift = {{}, own_creature(), scene(), square()}; }
  void fill(BringParty& bring) { bring = {{}, scope_.in_secret ? Handle{} : scene(), square()}; }
  void fill(GiveCreature& give) {
    give.creature = own_creature();
    if (!scope_.in_secret && !chance_.one_in(4)) give.seat = one_of(tab_.view.seats);
  }
  void fill(RemoveCreature& remove) {
    remove.creature = one_of(tab_.view.tokens, [&](const Token& token) {
      return is_mine(token) && (!token.holder || chance_.one_in(8));
    });
  }
  void fill(AddScene& add) {
    add.scene = {name(),
                 {scope_.region.last.x + 1, scope_.region.last.y + 1},
                 chance_.up_to(Brightness::bright),
                 random_walls(chance_, scope_.region, 4)};
  }
  void fill(EditScene& edit) {
    edit.scene = scope_.in_secret ? own_scene() : scene();
    edit.ambient = chance_.up_to(Brightness::bright);
    edit.wind = chance_.up_to(Wind::north_west);
  }
  void fill(RemoveScene& remove) { remove.scene = own_scene(); }
  void fill(PlaceLight& place) {
    place = {{}, here(), {chance_.point_in(scope_.region), feet(4), feet(4), "#ffaa55"}};
  }
  void fill(EditLight& edit) {
    edit = {{}, light(), chance_.point_in(scope_.region), feet(4)};
    edit.lit = !chance_.one_in(3);
    edit.cone = Cone{chance_.between(0, 359), chance_.pick<int>({53, 90, 360})};
  }
  void fill(RemoveLight& remove) { remove.light = light(); }
  void fill(EditTable& edit) {
    if (scope_.in_secret) return;
    const OptionInfo option = chance_.pick(Table::catalogue().options);
    edit.options = {{option.name, option.choices.empty()
                                      ? OptionValue{chance_.one_in(2)}
                                      : OptionValue{chance_.pick(option.choices)}}};
  }
  void fill(Undo& undo) {
    undo.scene = tab_.scene;
    if (chance_.one_in(2)) return;
    const auto line =
        one_of(tab_.view.log, [](const LogLine& one) { return one.deed.has_value(); });
    if (tab_.view.log.contains(line)) undo.deed = tab_.view.log.at(line).deed;
  }
  void fill(Redo& redo) { redo.scene = tab_.scene; }

  void fill(EndTurn& end) {
    for (const Rank& rank : tab_.view.order.ranks) {
      if (rank.current && !scope_.in_secret)
        end = {rank.creatures.front(), tab_.view.order.round.value()};
    }
  }
  void fill(RollTest& roll) {
    roll.creatures = {own_creature()};
    roll.test = chance_.one_in(2)
                    ? protocol::Test{.skill = chance_.up_to(Skill::survival)}
                    : protocol::Test{.ability = chance_.up_to(Ability::charisma), .save = true};
    if (!is_dm()) return;
    (chance_.one_in(2) ? roll.ask : roll.secret) = chance_.one_in(2);
    if (chance_.one_in(2)) roll.dc = chance_.between(5, 20);
    if (!roll.dc && chance_.one_in(2)) roll.against = {own_creature(), {.skill = Skill::insight}};
  }
  void fill(EditStatistics& edit) {
    edit = {own_creature(),
            {chance_.pick<std::string>({"abilities", "powers", "spells", "overrides"})},
            adept().statistics};
    edit.statistics.abilities[chance_.up_to(Ability::charisma)] = chance_.between(6, 20);
  }
  void fill(EditVitals& edit) {
    edit = {.creature = own_creature(), .hit_points = chance_.between(0, 10)};
    if (chance_.one_in(4)) edit.exhaustion = chance_.between(0, 6);
  }
  void fill(SetHabit& set) {
    set = {own_creature(), chance_.pick<std::string>({"opportunity-attack", "shield"}),
           chance_.one_in(2)};
  }
  void fill(SaveBlock& save) {
    save.block = adept();
    save.block.name = name();
    if (chance_.one_in(3)) save.entry = entry();
  }
  void fill(RemoveBlock& remove) { remove.entry = entry(); }
  /// A secret turn would show as a hold, which has twins of its own.
  void fill(RollInitiative& roll) {
    for (int i = 0; i < 3 && !scope_.in_secret; ++i) {
      const Entrant entrant{.creatures = {own_creature()}, .surprised = chance_.one_in(6)};
      if (std::ranges::count(roll.entrants, entrant.creatures, &Entrant::creatures) == 0)
        roll.entrants.push_back(entrant);
    }
  }
  void fill(LeaveFight& leave) {
    leave.creatures = {one_of(tab_.view.tokens, [&](const Token& token) {
      return is_mine(token) && token.sheet->budget;
    })};
  }
  void fill(EndFight& end) { end.scene = scope_.in_secret ? own_scene() : scene(); }
  void fill(HoldTurn& hold) {
    hold = {{},
            scope_.in_secret ? own_scene() : scene(),
            chance_.one_in(2) ? Hold::none : chance_.up_to(Hold::now)};
  }
  void fill(Affect& affect) {
    affect.creatures = {own_creature(), own_creature()};
    switch (chance_.between(1, 4)) {
      case 1: affect.impact.healing = "2d4"; break;
      case 2:
        affect.spell = chance_.pick<std::string>({"bless", "aid", "light", "darkvision"});
        break;
      default: affect.impact.damage = {{"2d6", chance_.up_to(DamageType::thunder)}};
    }
    if (chance_.one_in(3)) affect.save = Save{.dc = 12, .halves = true};
  }
  void fill(EndInfluence& end) {
    end.creature = one_of(tab_.view.tokens,
                          [&](const Token& token) { return is_mine(token) && token.influences; });
    end.number = 1;
  }
  void fill(Transform& transform) {
    transform = {.creature = own_creature(), .block = soldier(), .keeps_mind = chance_.one_in(2)};
    transform.block.senses = {{Sense::darkvision, feet(12)}};
  }
  void fill(Rest& rest) { rest = {{}, {own_creature()}, chance_.up_to(RestKind::long_rest)}; }
  void fill(PassTime& pass) {
    pass = {{}, scope_.in_secret ? own_scene() : scene(), chance_.pick<int>({1, 10, 600})};
  }

  void fill(ReadSheet& read) { read.creature = own_creature(); }
  void fill(Preview& preview) { fill(preview.act); }
  void fill(ReadBlock& read) { read.entry = entry(); }
  void fill(FindRoute& find) { find = {own_creature(), square()}; }
  void fill(Look& look) { look = {own_creature(), target()}; }
  void fill(FindEarshot& find) { find = {own_creature(), chance_.up_to(Volume::loud)}; }
  void fill(SaveScenario& save) { save.scene = scene(); }
  void fill(FindEyes& find) { find.scene = scene(); }
  void fill(FindHidingPlaces& find) { find.creature = own_creature(); }
  /// A DM who borrowed a view could do nothing more.
  void fill(ViewAs& view) {
    if (!is_dm()) view.seat = one_of(tab_.view.seats);
  }
  void fill(Follow& follow) { follow.scene = scene(); }

  CreatureEdit details() {
    CreatureEdit edit;
    if (chance_.one_in(3)) edit.light = light_source();
    if (chance_.one_in(4)) edit.size = chance_.up_to(Size::huge);
    if (chance_.one_in(5)) edit.elevation = chance_.one_in(2) ? 0_ft : feet(4);
    if (chance_.one_in(3)) edit.perception = chance_.between(-2, 8);
    if (chance_.one_in(3)) edit.stealth = chance_.between(-2, 12);
    if (chance_.one_in(6) && !scope_.veiled) edit.veiled = chance_.one_in(3);
    if (chance_.one_in(5) && !scope_.in_secret) edit.side = chance_.up_to(Side::enemy);
    if (chance_.one_in(4)) edit.hiding = chance_.between(5, 22);
    if (chance_.one_in(3)) edit.idle = chance_.one_in(3);
    if (chance_.one_in(8)) edit.alone = chance_.one_in(2);
    if (chance_.one_in(12)) edit.object = chance_.one_in(2);
    if (chance_.one_in(8)) edit.shown_name = chance_.pick<std::string>({"", "Stranger"});
    if (chance_.one_in(8)) {
      edit.disguise =
          Disguise{chance_.pick<std::string>({"", "Statue", "Stranger"}), "mask",
                   chance_.up_to(Side::enemy), chance_.one_in(2), chance_.between(5, 20)};
    }
    if (chance_.one_in(8)) edit.silent = chance_.one_in(2);
    if (chance_.one_in(4)) edit.languages = Ids{chance_.pick<std::string>({"common", "goblin"})};
    if (chance_.one_in(4)) edit.traits = Ids{chance_.pick(tab_.view.table.traits).id};
    if (chance_.one_in(3)) edit.conditions = Ids{};
    if (chance_.one_in(5)) edit.conditions = Ids{chance_.pick(tab_.view.table.conditions).id};
    if (chance_.one_in(3)) {
      const Sense last = scope_.through_walls ? Sense::tremorsense : Sense::truesight;
      edit.senses = Senses{{chance_.up_to(last), feet(12)}};
    }
    return edit;
  }

  /// A player now and then makes up a handle.
  template <class Key, class Entry, class Test>
  Key one_of(const std::map<Key, Entry>& entries, Test test) {
    if (!is_dm() && chance_.one_in(10)) return static_cast<Key>(chance_.between(1, 30));
    std::vector<Key> keys;
    for (const auto& [key, entry] : entries) {
      if (test(entry)) keys.push_back(key);
    }
    return chance_.pick(keys);
  }
  template <class Key, class Entry>
  Key one_of(const std::map<Key, Entry>& entries) {
    return one_of(entries, [](const Entry&) { return true; });
  }

  bool is_mine(const Token& token) const {
    return token.sheet &&
           (!is_dm() || token.name.starts_with(scope_.prefix) || scope_.also_touches(token));
  }
  bool is_here(Point point) const { return !scope_.veiled && scope_.region.box().contains(point); }
  Handle own_creature() {
    return one_of(tab_.view.tokens, [&](const Token& token) { return is_mine(token); });
  }
  Handle own_scene() {
    return one_of(tab_.view.scenes, [&](const SceneInfo& scene) {
      return !scene.name || scene.name->starts_with(scope_.prefix);
    });
  }
  Handle here() const { return tab_.scene.value_or(Handle{}); }
  Handle scene() { return chance_.one_in(6) ? own_scene() : here(); }
  Handle target() {
    if (chance_.one_in(3)) return one_of(tab_.view.markers);
    return one_of(tab_.view.tokens, [&](const Token& token) { return !is_dm() || is_mine(token); });
  }
  Handle entry() {
    return one_of(tab_.view.library, [&](const LibraryEntry& one) {
      return one.summary.name.starts_with(scope_.prefix);
    });
  }
  Handle door() {
    return one_of(tab_.view.doors, [&](const DoorInfo& one) { return is_here(one.from); });
  }
  Handle area() {
    return one_of(tab_.view.areas, [&](const AreaDraft& one) {
      const auto [low, high] = box_around(one.shape);
      return is_here(point_along({low, high}, 0.5));
    });
  }
  Handle light() {
    return one_of(tab_.view.lights, [&](const LightInfo& one) { return is_here(one.light.at); });
  }
  /// With room for a Huge creature.
  Square square() {
    return chance_.square_in({scope_.region.first, scope_.region.last - Square{2, 2}});
  }
  Feet feet(int most_squares) { return square_side * chance_.between(1, most_squares); }
  std::string light_source() {
    return chance_.one_in(3) ? "" : chance_.pick(tab_.view.table.light_sources).id;
  }
  std::string name() { return fmt::format("{} {}", scope_.prefix, ++named_); }

  Chance& chance_;
  const Scope& scope_;
  int& named_;
  const Tab& tab_;
};

Command Gambler::command(const Tab& tab) {
  Maker maker{*this, tab};
  if (!tab.view.prompts.empty() && !maker.is_dm() && chance_.one_in(2))
    return maker.make<AnswerPrompt>();
  if (chance_.one_in(4)) return maker.make<Walk>();
  if (chance_.one_in(5)) return maker.make<Act>();
  for (;;) {
    Command command = maker.any<Command>();
    const bool is_the_dms = std::visit(
        []<class Typed>(const Typed&) { return std::derived_from<Typed, DmOnly>; }, command);
    const bool has_no_place = scope_.veiled && (std::holds_alternative<PlaceLight>(command) ||
                                                std::holds_alternative<PlaceArea>(command) ||
                                                std::holds_alternative<MakeNoise>(command));
    const bool breaks_peace =
        scope_.peaceful &&
        std::visit([]<class Typed>(const Typed&) { return is_of_fights<Typed>; }, command);
    if (!has_no_place && !breaks_peace && (maker.is_dm() || !is_the_dms || chance_.one_in(10)))
      return command;
  }
}

Query Gambler::query(const Tab& tab) {
  return Maker{*this, tab}.any<Query>();
}

PlaceCreature Gambler::placing(const Tab& tab) {
  return Maker{*this, tab}.make<PlaceCreature>();
}

Command Gambler::move_in_fight(const Tab& tab, Handle creature) {
  const std::optional<Place> place = tab.view.tokens.at(creature).place;
  if (!place || !chance_.one_in(4)) return Maker{*this, tab}.act_of(creature, /*in_fight=*/true);
  return Walk{creature, place->at,
              place->at + Square{chance_.between(-3, 3), chance_.between(-3, 3)}};
}

AnswerPrompt Gambler::answer(const Tab& tab) {
  const auto& [handle, prompt] = *tab.view.prompts.begin();
  return {handle, chance_.pick(prompt.choices)};
}

std::string_view tag_of(const Command& command) {
  return std::visit([](const auto& typed) { return typed.tag; }, command);
}

std::string tags_other_than(const std::set<std::string_view>& tags, bool peaceful) {
  std::string others;
  for_each_type<Command>([&]<class Typed>(std::type_identity<Typed>) {
    if (!tags.contains(Typed::tag) && !(peaceful && is_of_fights<Typed>))
      others += fmt::format("{} ", Typed::tag);
  });
  return others;
}

}  // namespace earshot::test
