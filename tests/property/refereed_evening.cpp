#include "refereed_evening.hpp"

#include <doctest/doctest.h>

#include "encounter_of.hpp"
#include "server/table/rows.hpp"
#include "tests/property/oracle/sound.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using oracle::Figure;

/// They are rolled in secret, so only storage has them.
std::map<Volume, int> rolled_ranges_in(const std::vector<Row>& rows) {
  const World world = world_of(rows).value();
  const Scene& scene = *world.all<Scene>().begin();
  return {{Volume::quiet, scene.rolls.at("quiet-range")},
          {Volume::normal, scene.rolls.at("normal-range")},
          {Volume::loud, scene.rolls.at("loud-range")}};
}

Space space_of(const Figure& figure) {
  return {figure.at, figure.span, figure.sheet.elevation};
}

}  // namespace

RefereedEvening::RefereedEvening(SceneDraft map) : map_{std::move(map)}, evening_{map_} {}

const std::string& RefereedEvening::name_of(Handle creature) const {
  return before_.view.tokens.at(creature).name;
}

bool RefereedEvening::attempt(const Command& command, Chance& dice) {
  Tab& dm = evening_.dm();
  dm.messages.clear();
  before_ = dm;
  const int first_face = dice.between(1, 20);
  const int second_face = dice.between(1, 20);
  const auto* act = std::get_if<Act>(&command);
  if (act != nullptr) evening_.load_dice({first_face, second_face});
  const bool accepted = evening_.attempt(dm, command).has_value();
  evening_.load_dice({});
  if (!accepted) return false;

  if (rolled_ranges_.empty() &&
      dm.view.table.options.at("hearing-ranges") == OptionValue{"rolled"}) {
    rolled_ranges_ = rolled_ranges_in(evening_.rows());
  }
  if (act != nullptr) tell_of(*act, first_face, second_face);
  if (const auto* chat = std::get_if<Chat>(&command)) tell_of(*chat);
  if (const auto* walk = std::get_if<Walk>(&command)) {
    follow(*walk, std::get<Patch>(dm.messages.front()));
  }
  if (const auto* edit = std::get_if<EditCreature>(&command); edit != nullptr && edit->edit.hiding)
    referee_.set_total(name_of(edit->creature));
  if (const auto* overrule = std::get_if<Overrule>(&command)) {
    referee_.overrule({name_of(overrule->viewer), name_of(overrule->target)}, overrule->facts);
  }
  judge(dm);
  return true;
}

void RefereedEvening::judge(const Tab& dm) {
  oracle::Encounter now = encounter_of(map_, dm);
  now.rolled_ranges = rolled_ranges_;
  referee_.judge(std::move(now));
}

void RefereedEvening::tell_of(const Act& act, int first_face, int second_face) {
  const std::string& name = name_of(act.creature);
  if (act.action == "search") referee_.search(name, first_face, second_face);
  if (act.action == "allow-hiding") referee_.allow_hiding(name);
  if (act.action == "hide" || act.action == "hide-from-all") {
    referee_.hide(name, /*from_own_side=*/act.action == "hide-from-all");
    const Sheet& sheet = evening_.dm().token(name).sheet.value();
    REQUIRE(sheet.hiding == first_face + sheet.stealth);
  }
}

void RefereedEvening::tell_of(const Chat& chat) {
  const oracle::Encounter& now = referee_.encounter();
  const Figure& speaker = referee_.figure(name_of(chat.speaker.value()));
  Volume volume = chat.text.starts_with("/shout") ? Volume::loud : Volume::normal;
  if (chat.text.starts_with("/whisper")) volume = Volume::quiet;

  std::set<Handle> heard;
  std::set<Handle> understood;
  for (const Figure& listener : now.figures) {
    const oracle::Pair pair{listener.name, speaker.name};
    if (listener.name == speaker.name || speaker.sheet.veiled) continue;
    const std::optional<bool> overruled = referee_.overruling(pair).audible;
    if (!overruled.value_or(hears(now, listener, speaker, volume))) continue;
    referee_.give_away(pair);
    heard.insert(before_.handle(listener.name));
    if (overruled.value_or(makes_out_words(now, listener, speaker, volume)) &&
        listener.sheet.languages.contains(chat.language.value())) {
      understood.insert(before_.handle(listener.name));
    }
  }

  const auto as_set = [](const std::vector<Handle>& list) {
    return std::set(list.begin(), list.end());
  };
  for (const Beat& beat : evening_.dm().beats()) {
    for (const auto& [number, line] : beat.log.value_or(decltype(beat.log)::value_type{})) {
      const auto* speech = std::get_if<Speech>(&line.value().event);
      if (speech == nullptr) continue;
      INFO(speaker.name, ": ", chat.text, "\n", describe(now));
      REQUIRE((as_set(speech->heard_by.value()) == heard));
      REQUIRE((as_set(speech->understood_by.value()) == understood));
      return;
    }
  }
  FAIL("The DM was not told of the speech.");
}

void RefereedEvening::follow(const Walk& walk, const Patch& patch) {
  const std::string name = name_of(walk.creature);
  const bool fills_one_square = span_of(before_.token(name).size) == 1;
  std::vector<Square> path = walk.via.value();
  path.push_back(walk.to);
  auto next = path.begin();
  const auto walls_allow_next = [&] {
    const Figure& walker = referee_.figure(name);
    return walls_allow_step(referee_.encounter(), walker.at, *next, walker.sheet.elevation);
  };

  for (const Beat& beat : patch.beats) {
    before_.receive(Patch{before_.sequence + 1, {beat}});
    if (fills_one_square && before_.square_of(name) != referee_.figure(name).at) {
      REQUIRE((next != path.end() && before_.square_of(name) == *next));
      REQUIRE(walls_allow_next());
      ++next;
    }
    judge(before_);
  }
  if (fills_one_square && next != path.end() && walls_allow_next()) {
    bump(referee_.figure(name), *next, *next == walk.to);
  }
}

/// A walker passes through the squares of friends that it has noticed, but cannot stop there.
void RefereedEvening::bump(const Figure& walker, Square into, bool is_last) {
  bool bumped = false;
  for (const Figure& other : referee_.encounter().figures) {
    if (!referee_.facts().contains({walker.name, other.name})) continue;
    if (!Space{into, 1, walker.sheet.elevation}.overlaps(space_of(other))) continue;
    const bool noticed =
        referee_.facts().at({walker.name, other.name}).awareness != Awareness::hidden;
    if (!is_last && noticed && walker.is_on_the_side_of(other)) continue;
    referee_.give_away({walker.name, other.name});
    bumped = true;
  }
  REQUIRE_MESSAGE(bumped, walker.name, " stopped for nothing");
}

}  // namespace earshot::test
