#include <algorithm>

#include "engine/combat/combatant.hpp"
#include "engine/combat/forms.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/sheet/experience.hpp"
#include "engine/view/party_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Result<int> shared_by(const Viewpoint& dm, const protocol::Award& command) {
  int total = command.shared.value_or(0);
  if (command.defeated.empty()) return total;
  return dm.own_creatures(command.defeated).map([&](const std::vector<const Creature*>& defeated) {
    for (const Creature* creature : defeated)
      total += worth_of(statistics_of(dm.world(), creature->id));
    return total;
  });
}

Result<> award(Play& play, const Creature& creature, int points, bool level) {
  if (is_transformed(play.world(), creature.id))
    return refuse("{} must be in its own form.", creature.name);
  Statistics statistics = statistics_of(play.world(), creature.id);
  if (const int first = play.rules().first_level_with_experience;
      points > 0 && statistics.level.value_or(1) < first)
    return refuse("At this table there is no XP below level {}.", first);

  const int before = experience_of(statistics);
  int after = before + points;
  if (level) after = next_level_after(after).value_or(after);
  statistics.experience = std::min(after, limits::sheet_number);
  const std::optional<int> next = next_level_of(statistics);
  play.recount(Doing{.subject = &creature,
                     .predicate = fmt::format("gains {} XP{}", *statistics.experience - before,
                                              next && after >= *next ? ", and can level up" : ""),
                     .audience = Audience::friends});
  put_statistics(play.world(), creature.id, std::move(statistics));
  return {};
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Award& command) {
  const Viewpoint& dm = play.actor();
  const auto group =
      command.creatures.empty() ? adventurers(dm.world()) : dm.own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  if (group->empty()) return refuse("Nobody is in the party yet.");
  const auto shared =
      check_all({check_within(command.each.value_or(0), 0, limits::sheet_number, "XP"),
                 check_within(command.shared.value_or(0), 0, limits::sheet_number, "XP")})
          .and_then([&] { return shared_by(dm, command); });
  if (!shared) return refusal_of(shared);
  const int points = command.each.value_or(0) + (*shared / static_cast<int>(group->size()));
  if (points == 0 && !command.level) return refuse("That comes to no XP.");

  play.begin_deed(group->front()->scene, "the award");
  for (const Creature* creature : *group) {
    if (const auto given = award(play, *creature, points, command.level); !given)
      return refusal_of(given);
  }
  return Reply{};
}

}  // namespace earshot
