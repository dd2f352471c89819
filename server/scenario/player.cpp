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
  patch(view.fixtures, beat.fixtures);
  patch(view.loot, beat.loot);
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

Handle Player::creature_like(Handle creature, const View& dms_view) const {
  if (creature == creature_) return own_token();
  const Token& truth = dms_view.tokens.at(creature);
  const auto is_it = [&](const Token& token) {
    return token.place == truth.place && token.mounted == truth.mounted;
  };
  const auto follows_it = [&](const Marker& marker) {
    return marker.kind == MarkerKind::located && marker.place == truth.place;
  };
  return handle_where(view_.tokens, is_it)
      .value_or(handle_where(view_.markers, follows_it).value_or(Handle{}));
}

Handle Player::door_like(const DoorInfo& door) const {
  const auto is_it = [&](const DoorInfo& known) {
    return known.from == door.from && known.to == door.to;
  };
  return handle_where(view_.doors, is_it).value_or(Handle{});
}

Handle Player::fixture_like(const FixtureInfo& fixture) const {
  const auto is_it = [&](const FixtureInfo& known) {
    return known.at == fixture.at && known.look == fixture.look;
  };
  return handle_where(view_.fixtures, is_it).value_or(Handle{});
}

void Player::translate(Keeper& keeper, const View& dms_view) const {
  if (!keeper.handle) return;
  Handle& handle = *keeper.handle;
  if (keeper.kind == KeeperKind::creature) {
    handle = creature_like(handle, dms_view);
  } else if (keeper.kind == KeeperKind::pile) {
    handle = fixture_like(dms_view.fixtures.at(handle));
  } else {
    const auto truth = dms_view.loot.find(handle);
    const auto is_it = [&](const LootInfo& known) {
      return truth != dms_view.loot.end() && known == truth->second;
    };
    handle = handle_where(view_.loot, is_it).value_or(Handle{});
  }
}

bool Player::translate(Command& command, const View& dms_view) const {
  if (auto* tamper = std::get_if<Tamper>(&command)) {
    tamper->creature = own_token();
    if (tamper->door) tamper->door = door_like(dms_view.doors.at(*tamper->door));
    if (tamper->fixture) tamper->fixture = fixture_like(dms_view.fixtures.at(*tamper->fixture));
  } else if (auto* move = std::get_if<MoveGoods>(&command)) {
    translate(move->from, dms_view);
    translate(move->to, dms_view);
  } else if (auto* split = std::get_if<SplitCoins>(&command)) {
    translate(split->from, dms_view);
  } else {
    return false;
  }
  return true;
}

std::optional<Command> Player::as_its_own(Command command, const View& dms_view) const {
  if (auto* walk = std::get_if<Walk>(&command)) {
    walk->creature = own_token();
  } else if (auto* act = std::get_if<Act>(&command)) {
    if (act->action == "allow-hiding" || act->group) return {};
    act->creature = own_token();
    const auto rename = [&](Handle& target) { target = creature_like(target, dms_view); };
    if (act->target) rename(*act->target);
    if (act->more_targets) std::ranges::for_each(*act->more_targets, rename);
  } else if (auto* end = std::get_if<EndTurn>(&command)) {
    if (end->creature != creature_) return {};
    end->creature = own_token();
  } else if (auto* chat = std::get_if<Chat>(&command)) {
    if (chat->speaker) chat->speaker = own_token();
  } else if (auto* set = std::get_if<SetDoor>(&command)) {
    set->door = door_like(dms_view.doors.at(set->door));
  } else if (auto* change = std::get_if<EditCreature>(&command)) {
    const CreatureEdit& edit = change->edit;
    if (edit != CreatureEdit{.light = edit.light, .facing = edit.facing, .pursuit = edit.pursuit})
      return {};
    change->creature = own_token();
  } else if (auto* rewrite = std::get_if<EditStatistics>(&command)) {
    rewrite->creature = own_token();
  } else if (!translate(command, dms_view)) {
    return {};
  }
  return command;
}

std::optional<Handle> Player::prompt_like(const Prompt& prompt) const {
  return handle_where(view_.prompts,
                      [&](const Prompt& own) { return own.question == prompt.question; });
}

}  // namespace earshot::scenario
