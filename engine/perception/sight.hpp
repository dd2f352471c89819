#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "engine/geometry/cells.hpp"
#include "engine/perception/eyesight.hpp"
#include "engine/perception/vantage.hpp"
#include "engine/scene/stage.hpp"

namespace earshot {

/// How a square looks to a viewer, from worst to best.
enum class Shade : std::uint8_t { unseen, made_out, grey, dim, bright };

enum class Air : std::uint8_t { clear, haze, fog, darkness };

/// How an area of this kind, or none, looks.
Air air_of(std::optional<AreaKind> kind);

struct SeenSquare {
  Shade shade = Shade::unseen;
  /// A Medium creature on it would be seen. Other squares show only as a fringe of these: the
  /// floor within 5 ft, and the near side of a square that a slanted wall cuts from its centre.
  bool ruled = false;
  /// Where it is `unseen`, this is the near face of an area that sight does not enter.
  Air air = Air::clear;
  CellMask cells = 0;

  bool operator==(const SeenSquare&) const = default;
};

using SeenChunk = std::array<SeenSquare, squares_per_chunk>;

/// The ground that one creature sees now.
class Sight {
 public:
  struct Viewer {
    const Stage* stage;
    const Creature* creature;
    const Vantage* vantage;
    Eyesight eyesight{*creature, *stage->rules};
  };

  explicit Sight(const Viewer& viewer);
  /// In a simple scene, all that is revealed is bright.
  explicit Sight(const CellSet& revealed);

  /// Looks again at squares whose light has changed. Returns all that now look different.
  std::vector<Square> look_again(const Viewer& viewer, const std::vector<Square>& squares);

  [[nodiscard]] SeenSquare at(Square square) const;
  [[nodiscard]] const std::map<Chunk, SeenChunk>& chunks() const { return chunks_; }

  /// Every square that shows, chunk by chunk.
  [[nodiscard]] std::vector<Square> squares(MapSize map) const;

 private:
  [[nodiscard]] SeenSquare as_fringe(const Viewer& viewer, Square square) const;
  [[nodiscard]] SeenSquare near_side_of(const Viewer& viewer, Square square) const;
  [[nodiscard]] bool is_face_of_area(const Viewer& viewer, Square square) const;
  bool set(Square square, const SeenSquare& seen);

  std::map<Chunk, SeenChunk> chunks_;
};

}  // namespace earshot
