#include "engine/combat/aiming.hpp"

#include "engine/combat/forms.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/zones.hpp"
#include "engine/rules/questions.hpp"
#include "engine/view/facts.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

using protocol::Aim;

Feet farthest_of(const Power& power) {
  return std::max(
      {power.reach.value_or(0_ft), power.range.value_or(0_ft), power.long_range.value_or(0_ft)});
}

bool is_harmful(const Power& power) {
  return power.attack || power.save || (power.impact && !power.impact->damage.empty());
}

MapSize map_of(const Viewpoint& seat, const Creature& user) {
  return seat.world().get<Scene>(user.scene).size;
}

Result<Square> on_map(const Viewpoint& seat, const Creature& user, std::optional<Square> square) {
  if (!square) return refuse("Choose a square.");
  if (!squares_of(map_of(seat, user)).contains(*square)) return refuse("That is off the map.");
  return *square;
}

Result<std::vector<Mark>> marks_of(const Viewpoint& seat, const Creature& user, const Power& power,
                                   const protocol::Act& act) {
  if (!act.target && act.square && power.attack) {
    return on_map(seat, user, act.square).map([](Square square) {
      return std::vector{Mark{nullptr, {square}}};
    });
  }
  if (!act.target) return refuse("Choose a target.");
  std::vector<Handle> handles = act.more_targets.value_or(std::vector<Handle>{});
  handles.insert(handles.begin(), *act.target);
  const auto most = static_cast<std::size_t>(power.targets.value_or(
      is_aimed_by_name(seat.world(), user, power) ? limits::creatures_in_command : 1));
  if (handles.size() > most) return refuse("{} has at most {} targets.", power.name, most);
  if (!power.darts && std::set(handles.begin(), handles.end()).size() < handles.size())
    return refuse("Its targets must all be different.");
  if (power.darts) handles.resize(most, handles.back());

  std::vector<Mark> marks;
  for (const Handle handle : handles) {
    const auto mark = mark_named(seat, user, handle);
    if (!mark) return refusal_of(mark);
    if (mark->creature == nullptr && !power.attack) return refuse("Only an attack can be a guess.");
    marks.push_back(*mark);
  }
  return marks;
}

Result<Point> point_of(const Viewpoint& seat, const Creature& user, const protocol::Act& act) {
  if (act.point) {
    if (squares_of(map_of(seat, user)).box().contains(*act.point)) return *act.point;
    return refuse("That is off the map.");
  }
  if (act.target)
    return mark_named(seat, user, *act.target).map([](const Mark& at) {
      return at.space.centre();
    });
  return on_map(seat, user, act.square).map(centre_of);
}

Result<> check_point(const Viewpoint& seat, const Combatant& user, const Power& power,
                     Point point) {
  if (!power.range && !power.reach) return {};
  const Creature& self = user.creature();
  // A corner of a square counts as far as the nearest square that it touches.
  Feet distance{limits::range_feet * 1000};
  for (const Square square : squares_touching({point, point}, map_of(seat, self)))
    distance = std::min(distance, range_between(seat.game().rules(), self.space(), {square}));
  if (distance > farthest_of(power))
    return refuse("That is beyond its range of {} ft.", count(farthest_of(power)));
  const Box way = box_around(self.box(), {point, point});
  if (!has_clear_path(*walls_in_force(seat, self.scene, way), self, point))
    return refuse("A wall is in the way.");
  return {};
}

Result<> check_spill(const Viewpoint& seat, const Combatant& user, const Power& power,
                     Square first) {
  const Creature& self = user.creature();
  if (is_on_stage(seat.world(), self)) return refuse("A stage has no ground to cover.");
  const Space space = spill_at(power, first);
  if (!space.fits(map_of(seat, self))) return refuse("That is off the map.");
  Power reaching = power;
  reaching.range = std::max(farthest_of(power), square_side);
  return check_point(seat, user, reaching, centre_of(space.nearest_to(self.stance.at)));
}

/// Where something is to appear.
Result<> check_square(const Viewpoint& seat, const Combatant& user, const Power& power,
                      const Aiming& aiming) {
  const Creature& self = user.creature();
  const Size formless = power.teleports ? self.size : Size::tiny;
  const Size size = aiming.form != nullptr ? aiming.form->size : formless;
  const Space space = Stance{aiming.square.value()}.space(size);
  if (!space.fits(map_of(seat, self))) return refuse("That is off the map.");
  const Feet range = std::max(farthest_of(power), square_side);
  if (range_between(seat.game().rules(), self.space(), space) > range)
    return refuse("That is beyond its range of {} ft.", count(range));
  const Watcher& watcher = seat.game().perception().of(self);
  const bool is_unfogged = seat.world().get<Scene>(self.scene).simple && !self.explores();
  const bool needs_sight = power.needs_sight || !power.teleports;
  if (needs_sight && !is_unfogged && !watcher.sight().at(space.at).ruled)
    return refuse("{} must see the square.", self.name);
  if (is_on_stage(seat.world(), self)) return {};
  for (const auto& [id, other] : seat.game().perception().in(self.scene).watchers()) {
    if (seat.acquaintance(id) && other.creature().takes_up_room() &&
        other.creature().space().overlaps(space))
      return refuse("Someone is standing there.");
  }
  return {};
}

}  // namespace

std::optional<Aim> aim_of(const Means& means, const Power& power) {
  const bool is_away = power.range || power.reach;
  if (power.teleports || power.summons || power.spills || means.marks) return Aim::square;
  if (power.area) {
    const bool is_round =
        power.area->figure == Figure::sphere || power.area->figure == Figure::cylinder;
    return is_away || !is_round ? std::optional{Aim::point} : std::nullopt;
  }
  if (!power.routine.empty() || (power.attack && is_away)) return Aim::foe;
  if (power.zone && is_away) return Aim::point;
  return is_away ? std::optional{Aim::target} : std::nullopt;
}

bool is_aimed_by_name(const World& world, const Creature& user, const Power& power) {
  return (power.area || (power.zone && !power.attack)) && !power.spills && is_on_stage(world, user);
}

Result<Mark> mark_named(const Viewpoint& seat, const Creature& user, Handle handle) {
  const auto* creature = seat.named<Creature>(ThingKind::creature, handle);
  if (creature != nullptr && creature->scene == user.scene && seat.acquaintance(creature->id))
    return Mark{creature, creature->space()};
  const auto lost = seat.number_of(ThingKind::last_known, handle);
  const LastKnown* marker = lost ? seat.last_known(CreatureId{*lost}) : nullptr;
  if (marker != nullptr && marker->scene == user.scene)
    return Mark{nullptr, {marker->space.at, 1, marker->space.elevation}};
  return refuse("There is no such target.");
}

Cover cover_of(const Viewpoint& seat, const Creature& user, const Mark& mark) {
  if (mark.creature != nullptr) {
    if (mark.creature->id == user.id) return Cover::none;
    if (const auto ruled = user.overruling_of(mark.creature->id).cover) return *ruled;
  }
  if (seat.world().get<Scene>(user.scene).simple) return Cover::none;
  if (mark.creature != nullptr) return known_cover(seat, user, *mark.creature).cover;
  return known_cover(seat, user, mark.space).cover;
}

Result<> check_mark(const Viewpoint& seat, const Combatant& user, const Power& power,
                    const Mark& mark) {
  const Creature& self = user.creature();
  if (mark.creature != nullptr && mark.creature->id == self.id)
    return power.attack ? refuse("{} cannot attack itself.", self.name) : Result<>{};
  const Feet distance = range_between(seat.game().rules(), self.space(), mark.space);
  if (distance > farthest_of(power)) {
    return refuse("That is {} ft away, and {} reaches {} ft.", count(distance), power.name,
                  count(farthest_of(power)));
  }
  if (cover_of(seat, self, mark) == Cover::total) return refuse("It has total cover.");
  if (auto allowed = seat.game().rules().ask(MayTarget{&user, &power, &mark}).verdict; !allowed)
    return allowed;
  if (mark.creature == nullptr) return {};
  if (power.attack && sees(seat.game(), self, *mark.creature) &&
      seat.game().rules().is(Effect::unassailable, *mark.creature))
    return refuse("No attack can target it.");
  if (power.needs_sight && !sees(seat.game(), self, *mark.creature))
    return refuse("{} must see its target.", self.name);
  if (is_harmful(power) && user.is_by(Effect::charmed, mark.creature->id) &&
      sees(seat.game(), self, *mark.creature)) {
    return refuse("{} is charmed by it, and cannot harm it.", self.name);
  }
  return {};
}

Result<Aiming> aiming_of(const Viewpoint& seat, const Combatant& user, const Means& means,
                         const Power& power, const protocol::Act& act) {
  const Creature& self = user.creature();
  const auto aim = aim_of(means, power);
  Aiming aiming;
  Result<> read;
  if (is_aimed_by_name(seat.world(), self, power) && aim != Aim::square) {
    if (act.target)
      read = marks_of(seat, self, power, act).map([&](const auto& marks) { aiming.marks = marks; });
  } else if (aim == Aim::square) {
    read = on_map(seat, self, act.square).map([&](Square square) { aiming.square = square; });
  } else if (aim == Aim::point) {
    read = point_of(seat, self, act).map([&](Point point) { aiming.point = point; });
  } else if (aim) {
    read = marks_of(seat, self, power, act).map([&](const auto& marks) { aiming.marks = marks; });
  } else if (power.area || power.zone) {
    aiming.point = self.space().centre();
  } else {
    aiming.marks = {{&self, self.space()}};
  }
  if (!read) return refusal_of(read);

  const std::optional<Forms>& forms = power.summons ? power.summons : power.transforms;
  if (!forms) return aiming;
  // An enemy's challenge is a secret, so its caster's own standing sets the limit.
  const Creature* first = aiming.marks.empty() ? nullptr : aiming.marks.front().creature;
  const bool knows_it = first != nullptr && (seat.commands(*first) || first->is_with_party());
  const Statistics& subject = knows_it ? statistics_of(seat.world(), first->id) : user.statistics();
  return chosen_form(seat.game().rules(), *forms, act.choice, subject).map([&](const auto* form) {
    aiming.form = form;
    return aiming;
  });
}

Result<> check_aim(const Viewpoint& seat, const Combatant& user, const Power& power,
                   const Aiming& aiming) {
  if (aiming.point) return check_point(seat, user, power, *aiming.point);
  if (aiming.square && power.spills) return check_spill(seat, user, power, *aiming.square);
  if (aiming.square) return check_square(seat, user, power, aiming);
  for (const Mark& mark : aiming.marks) {
    if (auto reached = check_mark(seat, user, power, mark); !reached) return reached;
  }
  return {};
}

Covered area_of(const Viewpoint& seat, const Creature& user, const Power& power, Point aim) {
  Power with_area = power;
  if (!power.area) with_area.area = Template{Figure::cube, square_side};
  const Box box = box_around(user.box(), {aim, aim}).grown(reach_of(with_area.area->size));
  return covered_by(*walls_in_force(seat, user.scene, box), user, with_area, aim);
}

std::vector<const Creature*> caught_in(const Viewpoint& seat, const Creature& user,
                                       const Power& power, const Covered& covered) {
  std::vector<const Creature*> caught;
  const bool starts_at_user = !power.range && !power.reach && power.only != Chosen::friends;
  for (const auto& [id, watcher] : seat.game().perception().in(user.scene).watchers()) {
    const auto& other = seat.world().get<Creature>(id);
    if (seat.acquaintance(id) && !other.veiled && (id != user.id || !starts_at_user) &&
        is_caught(covered, power.area.value_or(Template{}), other.space())) {
      caught.push_back(&other);
    }
  }
  std::ranges::sort(caught, {}, [](const Creature* one) {
    return std::pair{one->stance.at, one->stance.elevation};
  });
  return caught;
}

}  // namespace earshot
