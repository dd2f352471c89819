#include "engine/commands/commands.hpp"

#include "engine/combat/upkeep.hpp"
#include "engine/commands/handlers.hpp"

namespace earshot {
namespace {

/// What a pause keeps players from.
template <class Command>
constexpr bool is_a_move = boost::mp11::mp_contains<
    std::tuple<protocol::Walk, protocol::Act, protocol::SetDoor, protocol::AnswerPrompt,
               protocol::EndTurn, protocol::MoveGroup, protocol::TakeStairs, protocol::Tamper,
               protocol::MoveGoods>,
    Command>::value;

template <class Command>
std::optional<CreatureId> creature_asked(const Play& play, const Command& command) {
  if constexpr (std::same_as<Command, protocol::AnswerPrompt>) {
    if (const auto* action = play.actor().named<Action>(ThingKind::prompt, command.prompt))
      return action->waits_on.creature;
  }
  return {};
}

}  // namespace

Result<Reply> perform(Play& play, const protocol::Command& command) {
  if (play.actor().role() == Role::screen) return refuse("A screen only watches.");
  return std::visit(
      [&]<class Command>(const Command& typed) -> Result<Reply> {
        if (std::derived_from<Command, protocol::DmOnly> && !play.actor().is_dm()) {
          return refuse("Only the DM can do that.");
        }
        if (is_a_move<Command> && play.is_paused() && !play.actor().is_dm())
          return refuse("The DM has paused the game.");
        const std::optional<CreatureId> asked = creature_asked(play, typed);
        auto reply = handle(play, typed);
        if (play.vetoed()) return tl::unexpected{*play.vetoed()};
        // What is rewound was sound as it stood.
        constexpr bool rewinds =
            std::same_as<Command, protocol::Undo> || std::same_as<Command, protocol::Redo>;
        if (!reply || rewinds) return reply;
        finish_upkeep(play);
        if constexpr (boost::mp11::mp_contains<Repeatable, Command>::value) {
          play.note_move(typed, asked);
        } else {
          play.note_move({}, {});
        }
        return reply;
      },
      command);
}

}  // namespace earshot
