#include "tests/support/tab.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include <boost/mp11/algorithm.hpp>

#include "engine/view/map_view.hpp"

namespace earshot::test {
namespace {

template <class Value>
void amend(Value& value, const Value& told) {
  value = told;
}

/// The mask that a corner's letter and an outline stand for.
std::string staircase(char corner, std::string_view digits) {
  CellMask cells = 0;
  int row = 0;
  unsigned bits = 0xff;
  for (int outline = std::stoi(std::string{digits}, nullptr, 32); row < cells_per_side;
       outline /= 2) {
    if (outline % 2 == 1) {
      bits = corner == 'w' || corner == 'y' ? bits >> 1 : (bits << 1) & 0xff;
    } else {
      cells |= CellMask{bits} << (8 * (corner < 'y' ? row : 7 - row));
      ++row;
    }
  }
  return fmt::format("{:016x}", cells);
}

/// A square is one letter or, where there are `masks`, perhaps 16 hex digits.
void amend_squares(std::string& text, std::string_view told, bool masks) {
  const auto length_of = [&](char first) { return masks && first != '.' && first != '#' ? 16 : 1; };
  if (text.empty()) text.assign(squares_per_chunk, '.');
  for (std::size_t at = 0; !told.empty();) {
    if (std::isupper(told.front()) != 0) {
      for (char letter = 'A'; letter <= told.front(); ++letter) at += length_of(text.at(at));
      told.remove_prefix(1);
      continue;
    }
    const bool is_brief = told.front() >= 'w';
    const std::string square = is_brief ? staircase(told.front(), told.substr(1, 3))
                                        : std::string{told.substr(0, length_of(told.front()))};
    text.replace(at, length_of(text.at(at)), square);
    at += square.size();
    told.remove_prefix(is_brief ? 4 : square.size());
  }
}

void amend(protocol::Cells& cells, const protocol::Cells& told) {
  amend_squares(cells, told, true);
}

void amend(protocol::SightChunk& chunk, const protocol::SightChange& told) {
  amend_squares(chunk.levels, told.levels, false);
  amend_squares(chunk.cells, told.cells, true);
  if (!told.air) return chunk.air.reset();
  amend_squares(chunk.air ? *chunk.air : chunk.air.emplace(), *told.air, false);
}

template <class Item>
void amend(std::vector<Item>& list, const std::vector<protocol::Splice<Item>>& splices) {
  for (auto splice = splices.rbegin(); splice != splices.rend(); ++splice) {
    if (splice->at + splice->drop > std::ssize(list))
      throw std::logic_error{"A patch splices what the tab never had."};
    const auto first = list.begin() + splice->at;
    list.insert(list.erase(first, first + splice->drop), splice->put.begin(), splice->put.end());
  }
}

template <class Value, class Told>
void patch(Value& value, const std::optional<Told>& changed) {
  if (changed) amend(value, *changed);
}

template <class Key, class Entry, class Told>
void patch(std::map<Key, Entry>& entries, const protocol::Changed<Key, Told>& changed) {
  if (!changed) return;
  for (const auto& [key, told] : *changed) {
    if (told) {
      amend(entries[key], *told);
    } else if (entries.erase(key) == 0) {
      throw std::logic_error{"A patch removes what the tab never had."};
    }
  }
}

void patch(protocol::View& view, const protocol::Beat& beat) {
  boost::mp11::mp_for_each<protocol::PartsOfView>(
      [&]<class InView, class InBeat>(std::pair<InView, InBeat>) {
        patch(view.*InView::pointer, beat.*InBeat::pointer);
      });
  if (!beat.shifts) return;
  for (const auto& [handle, shift] : *beat.shifts) {
    if (beat.tokens && beat.tokens->contains(handle))
      throw std::logic_error{"A patch tells a token twice."};
    protocol::Token& token = view.tokens.at(handle);
    token.place.value().at = shift.at;
    if (shift.facing) token.sheet.value().facing = *shift.facing;
  }
}

}  // namespace

void Tab::receive(const protocol::Message& message) {
  messages.push_back(message);
  if (const auto* fresh = std::get_if<protocol::FreshView>(&message)) {
    view = fresh->view;
    scene = fresh->scene;
    sequence = fresh->sequence;
  } else if (const auto* next = std::get_if<protocol::Patch>(&message)) {
    if (next->sequence != ++sequence) throw std::logic_error{"A patch is out of sequence."};
    for (const auto& beat : next->beats) patch(view, beat);
  }
}

std::vector<std::string> Tab::frames() const {
  std::vector<std::string> frames;
  std::ranges::transform(messages, std::back_inserter(frames), protocol::write_message);
  return frames;
}

std::vector<protocol::Beat> Tab::beats() const {
  std::vector<protocol::Beat> beats;
  for (const auto& message : messages) {
    if (const auto* next = std::get_if<protocol::Patch>(&message)) {
      beats.insert(beats.end(), next->beats.begin(), next->beats.end());
    }
  }
  return beats;
}

bool Tab::has_token(std::string_view name) const {
  return std::ranges::any_of(view.tokens,
                             [&](const auto& entry) { return entry.second.name == name; });
}

Handle Tab::handle(std::string_view name) const {
  for (const auto& [handle, token] : view.tokens) {
    if (token.name == name) return handle;
  }
  throw std::logic_error{fmt::format("The tab has no token called {}.", name)};
}

std::vector<Square> Tab::markers(protocol::MarkerKind kind) const {
  std::vector<Square> squares;
  for (const auto& [handle, marker] : view.markers) {
    if (marker.kind == kind) squares.push_back(marker.place.at);
  }
  return squares;
}

Handle Tab::door_at(Point from) const {
  for (const auto& [handle, door] : view.doors) {
    if (door.from == from) return handle;
  }
  throw std::logic_error{"The tab has no door there."};
}

char Tab::level_at(Square square) const {
  const auto chunk = view.sight.find(key_of(chunk_of(square)));
  return chunk == view.sight.end() ? '.' : chunk->second.levels.at(index_in_chunk(square));
}

bool Tab::has_explored(Square square) const {
  const auto chunk = view.explored.find(key_of(chunk_of(square)));
  if (chunk == view.explored.end()) return false;
  std::string_view cells = chunk->second;
  for (std::size_t i = 0; i < index_in_chunk(square); ++i) {
    cells.remove_prefix(cells.front() == '.' || cells.front() == '#' ? 1 : 16);
  }
  return cells.front() != '.';
}

std::string Tab::last_line() const {
  if (view.log.empty()) return "";
  const protocol::Event& event = view.log.rbegin()->second.event;
  const auto* talk = std::get_if<protocol::Talk>(&event);
  return talk != nullptr ? talk->text : std::get<protocol::Narration>(event).text;
}

}  // namespace earshot::test
