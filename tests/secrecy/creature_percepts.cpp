#include <cmath>

#include <fmt/ranges.h>

#include "engine/geometry/shape.hpp"
#include "engine/perception/hearing.hpp"
#include "engine/play/belongings.hpp"
#include "percepts.hpp"
#include "protocol/to_json.hpp"
#include "tests/property/oracle/signs.hpp"

namespace earshot::test {
namespace {

/// Whom each eye has noticed, and whether it can tell where they are.
using Tracks = std::map<Pair, bool>;

Tracks tracks_in(const World& world) {
  Tracks tracks;
  for (const Notice& notice : world.all<Notice>()) tracks[notice.id] = !notice.vague;
  return tracks;
}

std::string outline_of(const Creature& creature, bool truly) {
  const bool disguised = creature.disguise && creature.side != Side::party && !truly;
  Disguise look{creature.name, creature.icon, creature.side, creature.object};
  if (disguised) look = *creature.disguise;
  if (creature.side != Side::party && !truly) {
    if (!disguised) look.name = creature.shown_name.value_or(creature.name);
    if (look.object) look.side = Side::neutral;
  }
  std::string text = fmt::format("{} [{}] of side {} and size {} on {}", look.name, look.icon,
                                 static_cast<int>(look.side), static_cast<int>(creature.size),
                                 text_of(creature.space()));
  return look.object ? text + ", an object" : text;
}

std::string details_of(const Creature& creature, const oracle::Figure& figure) {
  Ids conditions = figure.sheet.disguise ? Ids{} : creature.conditions;
  for (const char* inward :
       {"blinded", "charmed", "deafened", "distracted", "incapacitated", "poisoned"}) {
    conditions.erase(inward);
  }
  const Square peek = creature.stance.peek.value_or(creature.stance.at);
  const bool has_beam = creature.light == "bullseye-lantern";
  std::vector<int> auras;
  for (const Aura& aura : creature.auras) {
    if (creature.holder == watched_seat || (aura.shown && !figure.sheet.disguise))
      auras.push_back(count(aura.radius));
  }
  return fmt::format("{}, leaning to {},{}, carrying {} toward {}, ringed {}", conditions, peek.x,
                     peek.y, creature.light.value_or("nothing"), has_beam ? creature.facing : 0,
                     auras);
}

std::string sheet_of(const Creature& own) {
  return fmt::format("own {}: {} {} {} {} {} {} {} {} {} {}", own.name, own.senses.size(),
                     own.perception, own.conditions, own.traits, own.languages, own.facing,
                     own.hiding ? own.hiding->total : -1, own.disguise.has_value(), own.alone,
                     own.veiled);
}

/// The first known door on the sound's way, or else the quarter from which it comes. Of ways that
/// are equally short only the engine can say which counts, so its sound field is asked.
std::string stirring_for(const Instant& now, const Creature& eye, const Creature& source) {
  const WallIndex walls = now.walls(eye.scene);
  Areas areas;
  for (const Area& area : now.world().all<Area>()) {
    if (area.scene == eye.scene) areas.put(now.world().version<Area>(area.id));
  }
  const std::vector<Point> way =
      SoundField{walls, &areas, eye.space(), reach_of(300_ft)}.way_to(source.space());
  for (std::size_t leg = 1; leg < way.size(); ++leg) {
    std::map<double, std::string> doors;
    for (const Creature* any : now.eyes()) {
      for (const KnownDoor& door : now.world().of<KnownDoor>(any->id)) {
        const auto met = contact({way[leg - 1], way[leg]}, {door.look.from, door.look.to});
        if (met && door.scene == eye.scene && !door.covered)
          doors[met->first] = text_of(door.look.from) + text_of(door.look.to);
      }
    }
    if (!doors.empty()) return "beyond the door " + doors.begin()->second;
  }
  const Point third = way.at(std::min<std::size_t>(3, way.size() - 1));
  return fmt::format("in quarter {}",
                     std::lround(direction_of({eye.space().centre(), third}) / 90) % 4);
}

/// One eye at one instant.
class Lookout {
 public:
  Lookout(const Instant& now, const Creature& eye)
      : now_{now}, eye_{eye}, encounter_{now.encounter(eye.scene)}, viewer_{now.figure(eye)} {}

  void add(Percepts& percepts, const Creature& target, Tracks& tracks) const {
    const Pair pair{eye_.id, target.id};
    const Overruling dm = eye_.overruling_of(target.id);
    const oracle::Figure figure = now_.figure(target);
    const oracle::Signs signs = signs_of(encounter_, viewer_, figure, dm, target.stance.sheltered);
    const auto track = tracks.extract(pair);
    const Awareness awareness = awareness_of(target, figure, signs, !track.empty());
    if (awareness == Awareness::hidden) return;

    const bool only_heard = awareness == Awareness::located && !dm.awareness && !dm.audible &&
                            !signs.felt && !signs.smelled && !signs.touched;
    tracks[pair] = !only_heard || !target.is_idle() || (track && track.mapped());
    if (!tracks[pair]) {
      const std::string cue = eye_.name + " hears a stirring " + stirring_for(now_, eye_, target);
      if (!percepts.contains(cue)) percepts.insert(cue);
      return;
    }
    std::string text = awareness == Awareness::seen
                           ? outline_of(target, /*truly=*/false) + details_of(target, figure)
                           : "something on " + text_of(target.space());
    if (!now_.is_simple(eye_.scene)) {
      text += fmt::format(", obscured {}, heard {}, smelled {}, felt {}",
                          static_cast<int>(signs.obscurement), signs.audible, signs.smelled,
                          signs.felt);
    }
    percepts.insert(fmt::format("{} notices {}{}", eye_.name, text,
                                dm != Overruling{} ? ", by the DM's word" : ""));
  }

 private:
  Awareness awareness_of(const Creature& target, const oracle::Figure& figure,
                         const oracle::Signs& signs, bool was_noticed) const {
    using enum Awareness;
    if (target.veiled || eye_.object) return hidden;
    if (const auto overruled = eye_.overruling_of(target.id).awareness) return *overruled;
    if (now_.is_simple(eye_.scene)) return now_.is_under_fog(eye_, target.space()) ? hidden : seen;
    if (viewer_.is_senseless()) return hidden;
    const bool heavy = signs.obscurement == Obscurement::heavy;
    if (signs.obscurement == Obscurement::none || signs.felt) return heavy ? located : seen;
    if (heavy && !signs.detectable()) return hidden;
    const bool hides =
        target.hiding && (target.hiding->from_own_side || !viewer_.is_on_the_side_of(figure));
    if (hides && !was_noticed &&
        beats(encounter_, target.hiding->total, signs.passive_perception(viewer_))) {
      return hidden;
    }
    return heavy ? located : seen;
  }

  const Instant& now_;
  const Creature& eye_;
  oracle::Encounter encounter_;
  oracle::Figure viewer_;
};

/// The party counts copies together, so a seat with eyes in it is told the number of one it knows.
void add_numbers(Percepts& percepts, const Instant& now, const Tracks& tracks) {
  const auto eyes = now.eyes();
  if (std::ranges::none_of(eyes, &Creature::is_with_party)) return;
  for (const Copy& copy : now.world().all<Copy>()) {
    const auto knows = [&](const Creature* eye) {
      const Pair pair{eye->id, copy.id.creature};
      const auto* notice = now.world().find<Notice>(pair);
      const auto* marker = now.world().find<LastKnown>(pair);
      return (marker != nullptr && marker->name == copy.id.name) ||
             (notice != nullptr && notice->name == copy.id.name && tracks.contains(pair));
    };
    if (copy.number > 1 && std::ranges::any_of(eyes, knows))
      percepts.insert(fmt::format("one {} is number {}", copy.id.name, copy.number));
  }
}

/// What people show the seat, and who of them is away.
void add_shown(Percepts& percepts, const Instant& now) {
  const World& world = now.world();
  for (const Drawing& drawing : world.all<Drawing>()) {
    const bool is_there = std::ranges::count(now.eyes(), drawing.scene, &Creature::scene) > 0;
    if (is_there && (drawing.draft.shown || drawing.maker == watched_seat))
      percepts.insert(fmt::format("a drawing by {}: {}", static_cast<int>(drawing.maker),
                                  protocol::json_text(drawing.draft)));
  }
  for (const Handout& handout : world.all<Handout>()) {
    if (handout.readers.all || handout.readers.seats.contains(watched_seat))
      percepts.insert(fmt::format("the handout {}: {}", handout.title, handout.text));
  }
  for (const Seat& seat : world.all<Seat>()) {
    if (seat.away) percepts.insert(seat.name + " is away");
  }
}

/// What every seat has, wherever its creatures are.
void add_common(Percepts& percepts, const World& world) {
  percepts.insert(protocol::json_text(world.only<Clock>().calendar));
  percepts.insert(protocol::json_text(world.only<Road>().journey));
  percepts.insert("the stash: " + protocol::json_text(world.only<Stash>().goods));
  for (const Fixture& container : world.all<Fixture>()) {
    if (!container.open) continue;
    percepts.insert(fmt::format("the loot of {}: {}", protocol::json_text(container.look),
                                protocol::json_text(goods_in(world, container))));
  }
}

Percepts creatures_at(const Instant& now, Tracks& tracks) {
  Percepts percepts;
  if (now.world().size<Pause>() > 0) percepts.insert("a pause");
  for (const Creature* eye : now.eyes()) {
    percepts.insert(fmt::format("the eyes of {} in {}, {}, with {}", outline_of(*eye, true),
                                now.world().get<Scene>(eye->scene).name,
                                details_of(*eye, now.figure(*eye)), eye->conditions));
    if (eye->holder == watched_seat) percepts.insert(sheet_of(*eye));
    // A friend whose eyes the seat borrows brings what it had perceived before.
    for (const LastKnown& marker : now.world().of<LastKnown>(eye->id)) {
      if (eye->holder != watched_seat)
        percepts.insert(fmt::format("{} recalls someone on {}", eye->name, text_of(marker.space)));
    }
    const Lookout lookout{now, *eye};
    for (const auto& [id, target] : now.creatures) {
      if (id != eye->id && target.scene == eye->scene) lookout.add(percepts, target, tracks);
    }
  }
  for (const auto& [id, member] : now.creatures) {
    if (!member.is_with_party()) continue;
    percepts.insert(fmt::format("the friend {} in {}, held by {}", outline_of(member, true),
                                now.world().get<Scene>(member.scene).name,
                                static_cast<int>(member.holder.value_or(SeatId{}))));
  }
  add_numbers(percepts, now, tracks);
  add_shown(percepts, now);
  add_common(percepts, now.world());
  return percepts;
}

/// Whether a roll, a word or the DM's hand may have changed who keeps track of whom.
bool may_change_tracks(const Turn& turn) {
  using namespace protocol;
  const auto changes = [](const CreatureEdit& edit) {
    return edit.idle || edit.veiled || edit.hiding;
  };
  if (is_any<EditCreature>(turn)) return changes(std::get<EditCreature>(*turn.command).edit);
  if (is_any<EditCreatures>(turn)) return changes(std::get<EditCreatures>(*turn.command).edit);
  return is_any<Act, Chat, GiveCreature, ComeBack, TakeStairs, Undo, Redo>(turn) || has_bump(turn);
}

}  // namespace

std::vector<Percepts> creatures_in(const Turn& turn) {
  std::vector<Percepts> story;
  Tracks tracks = tracks_in(turn.before->world());
  for (const Instant& now : instants_of(turn)) {
    if (now.truth == turn.after.get() && may_change_tracks(turn)) tracks = tracks_in(now.world());
    story.push_back(creatures_at(now, tracks));
  }
  return story;
}

}  // namespace earshot::test
