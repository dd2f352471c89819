#include "twins.hpp"

#include <stdexcept>

#include <fmt/ranges.h>

#include "handles.hpp"
#include "percepts.hpp"
#include "protocol/to_json.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// A moment in which nothing seems to change is no percept.
std::vector<Percepts> changes_in(std::vector<Percepts> story) {
  story.erase(std::unique(story.begin(), story.end()), story.end());
  return story;
}

bool seem_alike(const Turn& a, const Turn& b) {
  return events_in(a) == events_in(b) &&
         changes_in(creatures_in(a)) == changes_in(creatures_in(b)) &&
         changes_in(ground_in(a)) == changes_in(ground_in(b));
}

std::string describe_leak(const Turn& plainly, const Turn& secretly) {
  const auto alike =
      std::ranges::mismatch(plainly.bytes, secretly.bytes).in1 - plainly.bytes.begin();
  std::string text = "The bytes differ, though the percepts never have.";
  for (const Turn* turn : {&plainly, &secretly}) {
    text += fmt::format("\n{}\n  sent ...{}", json_text(turn->command).substr(0, 600),
                        turn->bytes.substr(std::max(alike, 300L) - 300, 700));
  }
  const std::vector<Percepts> story = creatures_in(secretly);
  return fmt::format("{}\n{}", text, fmt::join(story.back(), "\n"));
}

}  // namespace

Twins::Twins(unsigned seed, const Options& options)
    : plain_{seed, seed, options}, secretive_{seed, seed + seed % 2, options} {}

Handle Twins::counterpart_of(Handle handle) const {
  if (counterparts_.contains(handle)) return counterparts_.at(handle);
  const View& plain = plain_.dm().view;
  const View& secretive = secretive_.dm().view;
  if (plain.doors.contains(handle)) {
    const DoorInfo& door = plain.doors.at(handle);
    for (const auto& [other, its] : secretive.doors) {
      if (its.from == door.from && its.to == door.to) return other;
    }
  }
  if (plain.prompts.contains(handle)) {
    const Prompt& prompt = plain.prompts.at(handle);
    for (const auto& [other, its] : secretive.prompts) {
      if (its.creature == counterpart_of(prompt.creature) && its.question == prompt.question)
        return other;
    }
  }
  return {};
}

Twins::Fate Twins::play(SeatId seat, const std::optional<Command>& plainly,
                        const std::optional<Command>& secretly) {
  ++turns_;
  Turn a = plain_.play(turns_, seat, plainly);
  Turn b = secretive_.play(turns_, seat, secretly);
  return settle(seat, std::move(a), std::move(b));
}

Twins::Fate Twins::play_as_dm(const Command& command) {
  ++turns_;
  Turn plainly = plain_.play(turns_, founding_seat, command);
  if (!plainly.command) return Fate::refused;
  // The other table's last deed may be a secret, so an undo there names the one that is meant.
  const Command same = with_handles(is_any<Undo>(plainly) ? Undo{{}, {}, plainly.deed} : command,
                                    [&](Handle handle) { return counterpart_of(handle); });
  Turn secretly = secretive_.play(turns_, founding_seat, same);
  if (secretly.command) return settle(founding_seat, std::move(plainly), std::move(secretly));
  plain_.take_back();
  return Fate::refused;
}

Twins::Fate Twins::ask(const Query& query) {
  return settle(watched_seat, plain_.ask(query), secretive_.ask(query));
}

Twins::Fate Twins::reload() {
  return settle(watched_seat, plain_.reload(), secretive_.reload());
}

/// Whether the DM has rewound an open deed at one table alone, which is no secret.
bool Twins::stray_apart(SeatId seat, const Turn& plainly, const Turn& secretly) const {
  if (seat != founding_seat || !is_any<Undo, Redo>(secretly)) return false;
  if (plainly.deed) return counterpart_of(*plainly.deed) != secretly.deed;
  return secretly.deed && open_deeds_.contains(*secretly.deed);
}

Twins::Fate Twins::settle(SeatId seat, Turn plainly, Turn secretly) {
  const bool strays = stray_apart(seat, plainly, secretly);
  if (strays || plainly.bytes != secretly.bytes) {
    // Listing percepts is slow, so it waits until there is a difference to account for.
    if (!strays && seem_alike(plainly, secretly) && percepts_are_alike())
      throw std::logic_error{describe_leak(plainly, secretly)};
    plain_.take_back();
    secretive_.take_back();
    return strays ? Fate::refused : Fate::noticed;
  }

  plain_.keep();
  secretive_.keep();
  if (!plainly.command && !secretly.command) return Fate::refused;
  if (plainly.command && secretly.deed) open_deeds_.insert(*secretly.deed);
  if (plainly.deed && secretly.deed) counterparts_[*plainly.deed] = *secretly.deed;
  if (plainly.made && secretly.made) counterparts_[*plainly.made] = *secretly.made;
  history_.emplace_back(std::move(plainly), std::move(secretly));
  return Fate::alike;
}

bool Twins::percepts_are_alike() {
  for (; turns_alike_ < history_.size(); ++turns_alike_) {
    if (!std::apply(seem_alike, history_[turns_alike_])) return false;
  }
  return true;
}

}  // namespace earshot::test
