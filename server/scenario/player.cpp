#include "server/scenario/player.hpp"

#include <algorithm>

namespace earshot::scenario {
namespace {

using namespace protocol;

template <class Entry>
void patch(std::map<Handle, Entry>& entries, const Changed<Handle, Entry>& changed) {
  if (!changed) return;
  for (const auto& [key, entry] : *changed) {
    entries.erase(key);
    if (entry) entries.emplace(key, *entry);
  }
}

template <class Entry, class Test>
std::optional<Handle> handle_where(const std::map<Handle, Entry>& entries, Test test) {
  const auto found = std::ranges::find_if(entries, test, &std::pair<const Handle, Entry>::second);
  return found != entries.end() ? std::optional{found->first} : std::nullopt;
}

}  // namespace

void patch_things(View& view, const Beat& beat) {
  patch(view.tokens, beat.tokens);
  patch(view.markers, beat.markers);
  patch(view.doors, beat.doors);
  patch(view.prompts, beat.prompts);
}

void Player::receive(const Message& message) {
  frames_.push_back(write_message(message));
  if (const auto* fresh = std::get_if<FreshView>(&message)) {
    view_ = fresh->view;
  } else if (const auto* next = std::get_if<Patch>(&message)) {
    for (const Beat& beat : next->beats) patch_things(view_, beat);
  }
}

Do Player::request(const Command& command) {
  return {std::to_string(++requests_), command};
}

Handle Player::own_token() const {
  return handle_where(view_.tokens, [](const Token& token) { return token.sheet.has_value(); })
      .value_or(Handle{});
}

Handle Player::creature_on(const std::optional<Place>& place) const {
  const auto is_there = [&](const auto& thing) { return thing.place == place; };
  const auto follows_it = [&](const Marker& marker) {
    return marker.kind == MarkerKind::located && is_there(marker);
  };
  return handle_where(view_.tokens, is_there)
      .value_or(handle_where(view_.markers, follows_it).value_or(Handle{}));
}

Handle Player::door_like(const DoorInfo& door) const {
  const auto is_it = [&](const DoorInfo& known) {
    return known.from == door.from && known.to == door.to;
  };
  return handle_where(view_.doors, is_it).value_or(Handle{});
}

std::optional<Command> Player::as_its_own(Command command, const View& dms_view) const {
  if (auto* walk = std::get_if<Walk>(&command)) {
    walk->creature = own_token();
  } else if (auto* act = std::get_if<Act>(&command)) {
    if (act->action == "allow-hiding" || act->group) return {};
    act->creature = own_token();
    const auto translate = [&](Handle& target) {
      target = target == creature_ ? own_token() : creature_on(dms_view.tokens.at(target).place);
    };
    if (act->target) translate(*act->target);
    if (act->more_targets) std::ranges::for_each(*act->more_targets, translate);
  } else if (auto* end = std::get_if<EndTurn>(&command)) {
    if (end->creature != creature_) return {};
    end->creature = own_token();
  } else if (auto* chat = std::get_if<Chat>(&command)) {
    if (chat->speaker) chat->speaker = own_token();
  } else if (auto* set = std::get_if<SetDoor>(&command)) {
    set->door = door_like(dms_view.doors.at(set->door));
  } else if (auto* change = std::get_if<EditCreature>(&command)) {
    const CreatureEdit& edit = change->edit;
    if (edit != CreatureEdit{.light = edit.light, .facing = edit.facing}) return {};
    change->creature = own_token();
  } else if (auto* rewrite = std::get_if<EditStatistics>(&command)) {
    rewrite->creature = own_token();
  } else {
    return {};
  }
  return command;
}

std::optional<Handle> Player::prompt_like(const Prompt& prompt) const {
  return handle_where(view_.prompts,
                      [&](const Prompt& own) { return own.question == prompt.question; });
}

}  // namespace earshot::scenario
