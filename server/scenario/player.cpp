#include "server/scenario/player.hpp"

#include <algorithm>

namespace earshot::scenario {
namespace {

template <class Entry>
void patch(std::map<Handle, Entry>& entries, const protocol::Changed<Handle, Entry>& changed) {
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

void patch_things(protocol::View& view, const protocol::Beat& beat) {
  patch(view.tokens, beat.tokens);
  if (beat.shifts) {
    for (const auto& [handle, shift] : *beat.shifts)
      view.tokens.at(handle) = shifted(view.tokens.at(handle), shift);
  }
  patch(view.markers, beat.markers);
  patch(view.doors, beat.doors);
  patch(view.fixtures, beat.fixtures);
  patch(view.loot, beat.loot);
  patch(view.prompts, beat.prompts);
}

void Player::receive(const protocol::Message& message) {
  frames_.push_back(write_message(message));
  if (const auto* fresh = std::get_if<protocol::FreshView>(&message)) {
    view_ = fresh->view;
  } else if (const auto* next = std::get_if<protocol::Patch>(&message)) {
    for (const protocol::Beat& beat : next->beats) patch_things(view_, beat);
  }
}

protocol::Do Player::request(const protocol::Command& command) {
  return {std::to_string(++requests_), command};
}

Handle Player::own_token() const {
  return handle_where(view_.tokens,
                      [](const protocol::Token& token) { return token.sheet.has_value(); })
      .value_or(Handle{});
}

Handle Player::creature_like(Handle creature, const protocol::View& dms_view) const {
  if (creature == creature_) return own_token();
  const protocol::Token& truth = dms_view.tokens.at(creature);
  const auto is_it = [&](const protocol::Token& token) {
    return token.place == truth.place && token.mounted == truth.mounted;
  };
  const auto follows_it = [&](const protocol::Marker& marker) {
    return marker.kind == protocol::MarkerKind::located && marker.place == truth.place;
  };
  return handle_where(view_.tokens, is_it)
      .value_or(handle_where(view_.markers, follows_it).value_or(Handle{}));
}

Handle Player::door_like(const protocol::DoorInfo& door) const {
  const auto is_it = [&](const protocol::DoorInfo& known) {
    return known.from == door.from && known.to == door.to;
  };
  return handle_where(view_.doors, is_it).value_or(Handle{});
}

Handle Player::fixture_like(const protocol::FixtureInfo& fixture) const {
  const auto is_it = [&](const protocol::FixtureInfo& known) {
    return known.at == fixture.at && known.look == fixture.look;
  };
  return handle_where(view_.fixtures, is_it).value_or(Handle{});
}

void Player::translate(protocol::Keeper& keeper, const protocol::View& dms_view) const {
  if (!keeper.handle) return;
  Handle& handle = *keeper.handle;
  if (keeper.kind == protocol::KeeperKind::creature) {
    handle = creature_like(handle, dms_view);
  } else if (keeper.kind == protocol::KeeperKind::pile) {
    handle = fixture_like(dms_view.fixtures.at(handle));
  } else {
    const auto truth = dms_view.loot.find(handle);
    const auto is_it = [&](const protocol::LootInfo& known) {
      return truth != dms_view.loot.end() && known == truth->second;
    };
    handle = handle_where(view_.loot, is_it).value_or(Handle{});
  }
}

bool Player::translate(protocol::Command& command, const protocol::View& dms_view) const {
  if (auto* tamper = std::get_if<protocol::Tamper>(&command)) {
    tamper->creature = own_token();
    if (tamper->door) tamper->door = door_like(dms_view.doors.at(*tamper->door));
    if (tamper->fixture) tamper->fixture = fixture_like(dms_view.fixtures.at(*tamper->fixture));
  } else if (auto* move = std::get_if<protocol::MoveGoods>(&command)) {
    translate(move->from, dms_view);
    translate(move->to, dms_view);
  } else if (auto* split = std::get_if<protocol::SplitCoins>(&command)) {
    translate(split->from, dms_view);
  } else {
    return false;
  }
  return true;
}

std::optional<protocol::Command> Player::as_its_own(protocol::Command command,
                                                    const protocol::View& dms_view) const {
  if (auto* walk = std::get_if<protocol::Walk>(&command)) {
    walk->creature = own_token();
  } else if (auto* act = std::get_if<protocol::Act>(&command)) {
    if (act->action == "allow-hiding" || act->group) return {};
    act->creature = own_token();
    const auto rename = [&](Handle& target) { target = creature_like(target, dms_view); };
    if (act->target) rename(*act->target);
    if (act->more_targets) std::ranges::for_each(*act->more_targets, rename);
  } else if (auto* end = std::get_if<protocol::EndTurn>(&command)) {
    if (end->creature != creature_) return {};
    end->creature = own_token();
  } else if (auto* chat = std::get_if<protocol::Chat>(&command)) {
    if (chat->speaker) chat->speaker = own_token();
  } else if (auto* set = std::get_if<protocol::SetDoor>(&command)) {
    set->door = door_like(dms_view.doors.at(set->door));
  } else if (auto* change = std::get_if<protocol::EditCreature>(&command)) {
    const protocol::CreatureEdit& edit = change->edit;
    if (edit !=
        protocol::CreatureEdit{.light = edit.light, .facing = edit.facing, .pursuit = edit.pursuit})
      return {};
    change->creature = own_token();
  } else if (auto* rewrite = std::get_if<protocol::EditStatistics>(&command)) {
    rewrite->creature = own_token();
  } else if (!translate(command, dms_view)) {
    return {};
  }
  return command;
}

std::optional<Handle> Player::prompt_like(const protocol::Prompt& prompt) const {
  return handle_where(view_.prompts,
                      [&](const protocol::Prompt& own) { return own.question == prompt.question; });
}

}  // namespace earshot::scenario
