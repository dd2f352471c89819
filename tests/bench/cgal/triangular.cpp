// Times CGAL's triangular expansion on the files that `earshot-bench --hand-over` leaves, and
// counts the points on which it disagrees with Earshot. CGAL is under the GPL, so only
// scripts/bench builds this, and nothing links to it.

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <vector>

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arr_walk_along_line_point_location.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Point = Kernel::Point_2;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
using Visibility = CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false>;

int read_number(std::istream& in) {
  int number = 0;
  in >> number;
  return number;
}

Point read_point(std::istream& in) {
  const int x = read_number(in);
  return {x, read_number(in)};
}

void read_walls(std::istream& in, Arrangement& map) {
  const Point corner = read_point(in);
  const Kernel::Iso_rectangle_2 frame{{-1, -1}, corner + Kernel::Vector_2{1, 1}};
  std::vector<Kernel::Segment_2> walls;
  for (int side = 0; side < 4; ++side) walls.emplace_back(frame[side], frame[side + 1]);
  for (int left = read_number(in); left > 0; --left) {
    const Point from = read_point(in);
    walls.emplace_back(from, read_point(in));
  }
  CGAL::insert(map, walls.begin(), walls.end());
}

bool holds(Arrangement::Face_handle region, const Point& point) {
  std::vector<Point> corners;
  auto edge = region->outer_ccb();
  do {
    corners.push_back(edge->source()->point());
  } while (++edge != region->outer_ccb());
  bool is_inside = false;
  for (Point from = corners.back(); const Point& to : corners) {
    if ((from.y() > point.y()) != (to.y() > point.y()) &&
        CGAL::left_turn(from, to, point) == (to.y() > from.y()))
      is_inside = !is_inside;
    from = to;
  }
  return is_inside;
}

void measure(const std::filesystem::path& file) {
  std::ifstream in{file};
  Arrangement map;
  read_walls(in, map);
  const Visibility visibility{map};
  const CGAL::Arr_walk_along_line_point_location<Arrangement> locator{map};

  std::chrono::duration<double, std::milli> taken{};
  int disagreements = 0;
  const int eyes = read_number(in);
  for (int i = 0; i < eyes; ++i) {
    const Point eye = read_point(in);
    const auto face = boost::get<Arrangement::Face_const_handle>(locator.locate(eye));
    Arrangement seen;
    const auto started = std::chrono::steady_clock::now();
    const auto region = visibility.compute_visibility(eye, face, seen);
    taken += std::chrono::steady_clock::now() - started;
    const bool sees_probe = holds(region, read_point(in));
    disagreements += sees_probe == (read_number(in) == 1) ? 0 : 1;
  }
  const std::string name = file.stem();
  std::cout << "cgal_ms/" << name << ' ' << taken.count() / eyes << '\n'
            << "cgal_disagrees/" << name << ' ' << disagreements << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  for (const char* file : std::span{argv + 1, argv + argc}) measure(file);
}
