#include "tests/support/gambler.hpp"

#include "protocol/shapes.hpp"
#include "tests/support/adept.hpp"
#include "tests/support/adventure_moves.hpp"
#include "tests/support/house_rules.hpp"

namespace earshot::test {

using namespace protocol;

template <class Command>
constexpr bool is_of_fights = boost::mp11::mp_contains<
    std::tuple<EndTurn, RollTest, EditStatistics, EditVitals, SetHabit, SaveBlock, RemoveBlock,
               RollInitiative, LeaveFight, EndFight, HoldTurn, Affect, EndInfluence, Transform,
               Rest, PassTime, Judge, RollTable, MoveGoods, SplitCoins, Tamper, SpringTrap, Travel,
               Award>,
    Command>::value;

/// Those that the brute-force percepts know, or that bear on nothing in peace.
const Ids plain_options{"party-sight",   "creature-cover",  "blindsight-through-cover",
                        "diagonals",     "hiding-tie",      "hearing-ranges",
                        "keen-senses",   "watch-when-down", "pause-on-alert",
                        "enforce-turns", "enemy-numbers",   "optional-actions",
                        "real-dice"};

constexpr const char* own_ruleset = R"(
extends = "gritty"
conditions = [{ id = "cursed", levels = [{ bonuses.save = "-1d4" }, { effects = ["blind"] }], stacks = true }]
lights = [{ id = "glowstone", bright = 10, dim = 5 }]
tables = [{ id = "omens", die = 2, rows = [{ from = 1, text = "Woe", impact.conditions = ["cursed"] }, { from = 2, text = "Weal" }] }]
)";

/// One `fill` for each command and query.
class Gambler::Maker : public AdventureMoves {
 public:
  Maker(Gambler& gambler, const Tab& tab)
      : AdventureMoves{gambler.chance_, gambler.scope_, gambler.named_, tab} {}

  template <class Variant, class Made = Variant>
  Made any() {
    constexpr std::size_t kinds = std::variant_size_v<Variant>;
    return boost::mp11::mp_with_index<kinds>(chance_.between(0, kinds - 1), [&](auto index) {
      return Made{make<std::variant_alternative_t<index, Variant>>()};
    });
  }

  template <class Request>
  Request make() {
    Request request;
    fill(request);
    return request;
  }

  /// Now and then, one of those that a draw from all commands would seldom get accepted.
  std::optional<Command> rarity() {
    if (!is_dm()) {
      if (tab_.view.fixtures.empty() || !chance_.one_in(8)) return {};
      return make<Tamper>();
    }
    if (!tab_.view.order.ranks.empty() && chance_.one_in(6))
      return any<std::variant<EndFight, LeaveFight, HoldTurn>, Command>();
    if (!chance_.one_in(5)) return {};
    return any<std::variant<PlaceFixture, SpringTrap, Tamper>, Command>();
  }

  Act act_from(Handle creature, const Offer& offer) {
    Act act{creature, offer.action, square(), target()};
    act.choice = offer.choices.empty() ? "cat" : chance_.pick(offer.choices).id;
    if (offer.aim == Aim::foe && chance_.one_in(6)) act.target.reset();
    return act;
  }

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
    if (!scope_.veiled && chance_.one_in(in_fight ? 10 : 3))
      return outing_of(creature, token->second);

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
  using AdventureMoves::fill;

  void fill(Walk& walk) {
    walk.creature = own_creature();
    const auto token = tab_.view.tokens.find(walk.creature);
    if (token != tab_.view.tokens.end() && token->second.place) walk.from = token->second.place->at;
    walk.to = square();
    walk.careful = chance_.one_in(3);
    if (!scope_.peaceful) walk.slow = chance_.one_in(4);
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
      answer.choice =
          chance_.one_in(3) ? chance_.pick(open->second.choices) : open->second.choices.front();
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
  void fill(PlaceArea& place) {
    place = {{}, here(), random_area(chance_, scope_.region)};
    if (scope_.peaceful || chance_.one_in(2)) return;
    place.area = {chance_.pick<AreaKind>({AreaKind::water, AreaKind::steep, AreaKind::pit}),
                  place.area.shape};
  }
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
      place.block = chance_.pick<StatBlock>({soldier(), adept(), veteran()});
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
  void fill(BringParty& bring) {
    bring = {{}, scope_.in_secret ? Handle{} : scene(), square()};
    if (chance_.one_in(3)) bring.creatures = {own_creature()};
  }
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
    if (chance_.one_in(4)) add.scene.form = SceneForm::stage;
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
    const Catalogue catalogue = Table::catalogue();
    std::vector<OptionInfo> options = catalogue.options;
    if (scope_.peaceful)
      std::erase_if(options,
                    [](const OptionInfo& one) { return !plain_options.contains(one.name); });
    const OptionInfo option = chance_.pick(options);
    edit.options = {{option.name, random_value(chance_, option)}};
    if (scope_.peaceful) return;
    if (chance_.one_in(4)) edit.ruleset = chance_.pick(catalogue.rulesets).id;
    if (chance_.one_in(8)) edit.file = own_ruleset;
  }

  /// Levelling the party is no secret.
  void fill(Judge& judge) {
    const JudgementInfo judgement = chance_.pick(tab_.view.table.judgements);
    if (scope_.in_secret && judgement.subject == Subject::party) return;
    judge = {.judgement = judgement.id, .choice = chance_.pick(judgement.choices).id};
    if (judgement.subject == Subject::creatures) judge.creatures = {own_creature()};
    if (judgement.subject == Subject::scene) judge.scene = scope_.in_secret ? own_scene() : scene();
  }
  void fill(RollTable& roll) {
    roll = {.table = chance_.pick<std::string>({"lingering-injuries", "omens"}),
            .secret = scope_.in_secret || chance_.one_in(2)};
    if (!chance_.one_in(3)) roll.creature = own_creature();
  }
  void fill(ReadRules& /*read*/) {}
  void fill(PreviewRules& preview) { fill(preview.edit); }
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
    if (roll.entrants.empty() || tab_.view.table.surprises.empty() || chance_.one_in(2)) return;
    roll.surprise = Ambush{.kind = chance_.pick(tab_.view.table.surprises).id,
                           .by = roll.entrants.front().creatures};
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
    switch (chance_.between(1, 5)) {
      case 1: affect.impact.healing = "2d4"; break;
      case 2:
        affect.spell = chance_.pick<std::string>({"bless", "aid", "light", "darkvision"});
        break;
      case 3: affect.impact.conditions = {chance_.pick(tab_.view.table.conditions).id}; break;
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
};

Command Gambler::command(const Tab& tab) {
  Maker maker{*this, tab};
  if (!tab.view.prompts.empty() && !maker.is_dm() && chance_.one_in(2))
    return maker.make<AnswerPrompt>();
  if (tab.view.seats.at(tab.seat).away && chance_.one_in(3)) return maker.make<ComeBack>();
  if (!tab.view.order.ranks.empty() && chance_.one_in(8)) return maker.make<EndTurn>();
  if (chance_.one_in(4)) return maker.make<Walk>();
  if (chance_.one_in(5)) return maker.make<Act>();
  if (auto rare = scope_.peaceful ? std::nullopt : maker.rarity()) return *std::move(rare);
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

Act Gambler::offered(const Tab& tab, Handle creature, const FullSheet& sheet) {
  std::vector<Offer> offers = sheet.offers;
  // Its many spells would crowd out the rest.
  std::erase_if(offers,
                [](const Offer& offer) { return offer.barred || offer.kind == OfferKind::spell; });
  if (chance_.one_in(2))
    std::erase_if(offers, [](const Offer& offer) {
      return offer.kind != OfferKind::attack && offer.choices.empty();
    });
  return Maker{*this, tab}.act_from(creature, chance_.pick(offers));
}

Judge Gambler::judging(const Tab& tab) {
  return Maker{*this, tab}.make<Judge>();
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
