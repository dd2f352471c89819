#include "tests/property/oracle/sound.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "tests/property/oracle/areas.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::oracle {
namespace {

constexpr double barred = std::numeric_limits<double>::infinity();

enum class Medium : std::uint8_t { sound, smell };

bool is_within(double feet, double radius) {
  return feet <= radius + 2.5 + hair;
}

bool is_hushed(const Encounter& encounter, const Line& line, Medium medium) {
  return medium == Medium::sound && passes_through(encounter, line, AreaKind::silence);
}

/// In feet, with what doors and windows add. It is drawn from the listener, so a one-way wall cuts
/// off the same side's ears as eyes.
double length_of(const Encounter& encounter, const Line& line, Medium medium) {
  double feet = line.feet();
  for (const Wall& wall : encounter.walls) {
    if (wall.properties.sound == WallSound::passes || !crossing(wall, line)) continue;
    if (wall.properties.sound == WallSound::stops) return barred;
    feet += 20;
  }
  return is_hushed(encounter, line, medium) ? barred : feet;
}

/// The centres of a creature's squares, but for those in silence.
std::vector<std::pair<Square, Spot>> ends_of(const Encounter& encounter, const Figure& figure,
                                             Medium medium) {
  std::vector<std::pair<Square, Spot>> ends;
  for (const Square square : figure.squares()) {
    const Spot spot{centre(square), figure.sheet.elevation};
    if (!is_hushed(encounter, {spot, spot}, medium)) ends.emplace_back(square, spot);
  }
  return ends;
}

/// Dijkstra's search at the height of the lower of the two, which gives up beyond the radius.
double shortest_chain(const Encounter& encounter, const Figure& source, const Figure& listener,
                      Medium medium, double radius) {
  const Feet level = std::min(source.sheet.elevation, listener.sheet.elevation);
  std::set<Square> goals;
  for (const auto& [square, spot] : ends_of(encounter, source, medium)) goals.insert(square);
  std::set<std::pair<double, Square>> open;
  for (const auto& [square, spot] : ends_of(encounter, listener, medium)) open.emplace(0, square);
  std::set<Square> done;
  while (!open.empty()) {
    const auto [feet, here] = open.extract(open.begin()).value();
    if (!is_within(feet, radius)) break;
    if (goals.contains(here)) return feet;
    if (!done.insert(here).second) continue;
    for (int y = std::max(here.y - 1, 0); y <= std::min(here.y + 1, encounter.size.rows - 1); ++y) {
      for (int x = std::max(here.x - 1, 0); x <= std::min(here.x + 1, encounter.size.columns - 1);
           ++x) {
        if (done.contains({x, y})) continue;
        const Line link{{centre(here), level}, {centre({x, y}), level}};
        open.emplace(feet + length_of(encounter, link, medium), Square{x, y});
      }
    }
  }
  return barred;
}

bool carries(const Encounter& encounter, const Figure& source, const Figure& listener,
             Medium medium, double radius) {
  for (const auto& from : ends_of(encounter, source, medium)) {
    for (const auto& to : ends_of(encounter, listener, medium)) {
      if (is_within(length_of(encounter, {to.second, from.second}, medium), radius)) return true;
    }
  }
  const int rise = count(source.sheet.elevation) - count(listener.sheet.elevation);
  const double chain = shortest_chain(encounter, source, listener, medium, radius);
  return is_within(std::hypot(chain, rise), radius);
}

/// Whether a sound arrives within a share of the range at which it is heard.
bool arrives(const Encounter& encounter, const Figure& listener, const Figure& source,
             Volume volume, double share) {
  if (volume == Volume::silent || listener.is("deafened") || listener.is_senseless()) return false;
  const int range = encounter.option_is("hearing-ranges", "rolled")
                        ? encounter.rolled_ranges.at(volume)
                        : std::array{0, 30, 60, 300}.at(static_cast<std::size_t>(volume));
  const int times = is_keen(encounter, listener, "keen-hearing") ? 2 : 1;
  return carries(encounter, source, listener, Medium::sound, range * times * share);
}

bool is_upwind(const Encounter& encounter, const Figure& source, const Figure& sniffer) {
  if (encounter.wind == Wind::calm) return false;
  const int direction = 45 * (static_cast<int>(encounter.wind) - static_cast<int>(Wind::north));
  for (const auto& [square, from] : ends_of(encounter, source, Medium::smell)) {
    for (const auto& [own, to] : ends_of(encounter, sniffer, Medium::smell)) {
      if (square != own && degrees_off(direction, to.point, from.point) <= 22.5 &&
          is_within(length_of(encounter, {to, from}, Medium::smell), 5280)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

Volume noise_of(const Figure& figure) {
  if (figure.is_senseless() || figure.sheet.silent) return Volume::silent;
  return figure.sheet.hiding ? Volume::quiet : Volume::normal;
}

bool is_keen(const Encounter& encounter, const Figure& figure, const std::string& trait) {
  return encounter.option_is("keen-senses", true) && figure.sheet.traits.contains(trait);
}

bool hears(const Encounter& encounter, const Figure& listener, const Figure& source,
           Volume volume) {
  return arrives(encounter, listener, source, volume, 1);
}

bool makes_out_words(const Encounter& encounter, const Figure& listener, const Figure& source,
                     Volume volume) {
  return arrives(encounter, listener, source, volume, 0.5);
}

bool smells(const Encounter& encounter, const Figure& sniffer, const Figure& source) {
  return is_keen(encounter, sniffer, "keen-smell") && !sniffer.is_senseless() &&
         (is_upwind(encounter, source, sniffer) ||
          carries(encounter, source, sniffer, Medium::smell, 60));
}

}  // namespace earshot::oracle
