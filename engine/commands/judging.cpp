// The DM's commands for what the table's ruleset has added: its judgements and its random tables.

#include "engine/commands/handlers.hpp"
#include "engine/play/tables.hpp"
#include "engine/rules/extensions.hpp"

namespace earshot {
namespace {

Result<Judged> judged_by(const Viewpoint& dm, const protocol::JudgementInfo& info,
                         const protocol::Judge& command) {
  Judged judged{.choice = command.choice.value_or("")};
  if (!info.choices.empty() && entry_called(info.choices, judged.choice) == nullptr)
    return refuse("That is not one of the choices for {}.", info.label);
  switch (info.subject) {
    case protocol::Subject::creatures:
      return dm.own_creatures(command.creatures).map([&](std::vector<const Creature*> creatures) {
        judged.creatures = std::move(creatures);
        return judged;
      });
    case protocol::Subject::scene:
      return dm.scene(command.scene.value_or(Handle{})).map([&](const Scene* scene) {
        judged.scene = scene;
        return judged;
      });
    case protocol::Subject::party: break;
  }
  for (const Creature& creature : dm.world().all<Creature>()) {
    if (creature.side == Side::party) judged.creatures.push_back(&creature);
  }
  if (judged.creatures.empty()) return refuse("Nobody is in the party yet.");
  return judged;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Judge& command) {
  const auto& all = play.rules().judgements;
  const auto found =
      std::ranges::find(all, command.judgement, [](const Judgement* one) { return one->info.id; });
  if (found == all.end())
    return refuse("This table has no judgement called \"{}\".", command.judgement);
  const Judgement& judgement = **found;
  const auto judged = judged_by(play.actor(), judgement.info, command);
  if (!judged) return refusal_of(judged);

  play.begin_deed(judged->scene != nullptr ? judged->scene->id : judged->creatures.front()->scene,
                  fmt::format("\"{}\"", judgement.info.label));
  return judgement.perform(play, *judged).map([] { return Reply{}; });
}

Result<Reply> handle(Play& play, const protocol::RollTable& command) {
  const RandomTable* table = entry_called(play.rules().tables, command.table);
  if (table == nullptr)
    return refuse("This table's rules have no random table called \"{}\".", command.table);
  const auto subject = command.creature ? play.actor().own_creature(*command.creature) : nullptr;
  if (!subject) return refusal_of(subject);

  if (*subject != nullptr) play.begin_deed((*subject)->scene, "the roll on " + table->label);
  auto [roll, row, text] = roll_on(play, *table, command.secret ? "the DM, in secret" : "DM");
  const protocol::Fact fact{.text = fmt::format("{}: {}", table->label, text),
                            .roll = std::move(roll)};
  play.tell([&](const Seat& seat) { return !command.secret || is_dm(seat); },
            protocol::Account{{fact}});
  if (*subject != nullptr) apply_row(play, *row, (*subject)->id);
  return Reply{};
}

}  // namespace earshot
