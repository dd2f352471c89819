#pragma once

#include <map>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <boost/mp11/algorithm.hpp>

#include "engine/state/action.hpp"
#include "engine/state/changes.hpp"
#include "engine/state/creature.hpp"
#include "engine/state/fight.hpp"
#include "engine/state/knowledge.hpp"
#include "engine/state/party.hpp"
#include "engine/state/scene.hpp"
#include "engine/state/seats.hpp"
#include "engine/state/tabletop.hpp"

namespace earshot {

/// Changes to the records that undo rewinds.
using GameChanges =
    ChangesTo<Settings, Scene, Wall, Light, Area, Creature, Action, Notice, LastKnown,
              ExploredGround, ExploredWalls, KnownDoor, Copy, Profile, Entry, Fight, Casting,
              Fixture, KnownFixture, Drawing, Handout, Clock, Road, Stash>;

/// One whole action or edit, kept so that it can be undone and redone.
struct Deed {
  static constexpr std::string_view stored_as = "deed";
  DeedId id{};
  SeatId seat{};
  std::optional<SceneId> scene;
  std::string label;  ///< As in "Undid: placing Goblin".
  std::optional<Moment> undone;
  GameChanges changes;  ///< What doing it changed or, once it is undone, what undoing it did.
  std::optional<Take> take;

  bool operator==(const Deed&) const = default;
};
BOOST_DESCRIBE_STRUCT(Deed, (), (id, seat, scene, label, undone, take))

/// Changes to any records. This is the one list of what a table stores.
using Changes = boost::mp11::mp_push_back<GameChanges, Counter, Pause, Seat, Naming, Told, Receipt,
                                          Deed, Upload>;

/// All of a table's saved state. Every write is noted as a change, and a reference to a record
/// stays good, showing it as it was, until those changes are taken.
class World {
 public:
  World();
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  template <class Record>
  [[nodiscard]] Version<Record> version(const Key<Record>& key) const {
    const auto found = rows<Record>().find(key);
    return found == rows<Record>().end() ? nullptr : found->second;
  }

  template <class Record>
  [[nodiscard]] const Record* find(const Key<Record>& key) const {
    const auto found = rows<Record>().find(key);
    return found == rows<Record>().end() ? nullptr : found->second.get();
  }

  /// Throws if there is none.
  template <class Record>
  [[nodiscard]] const Record& get(const Key<Record>& key = {}) const {
    return *rows<Record>().at(key);
  }

  /// The table's one record of a kind, or one as it starts out.
  template <class Record>
  [[nodiscard]] Record only() const {
    const auto* stored = find<Record>({});
    return stored != nullptr ? *stored : Record{};
  }

  /// The records in the order of their keys. Erasing one of them ends the range's validity.
  template <class Record>
  [[nodiscard]] auto all() const {
    return between<Record>(rows<Record>().begin(), rows<Record>().end());
  }

  /// The records whose key starts with `owner`, such as the notices of one viewer.
  template <class Record, class Owner>
  [[nodiscard]] auto of(Owner owner) const {
    const Owner next{static_cast<std::uint32_t>(owner) + 1};
    return between<Record>(rows<Record>().lower_bound({owner}), rows<Record>().lower_bound({next}));
  }

  template <class Record>
  [[nodiscard]] std::size_t size() const {
    return rows<Record>().size();
  }

  template <class Record>
  void put(Record record) {
    const Key<Record> key = record.id;
    set<Record>(key, std::make_shared<const Record>(std::move(record)));
  }

  template <class Record>
  void erase(const Key<Record>& key) {
    set<Record>(key, nullptr);
  }

  template <class Record, class Predicate>
  void erase_if(Predicate doomed) {
    const auto records = all<Record>();
    for (auto next = records.begin(); next != records.end();) {
      const Record& record = *next++;
      if (doomed(record)) erase<Record>(record.id);
    }
  }

  /// Copies of the records that stand in a scene, for whoever is about to change them.
  template <class Record>
  [[nodiscard]] std::vector<Record> copies_in(SceneId scene) const {
    std::vector<Record> copies;
    for (const Record& record : all<Record>()) {
      if (record.scene == scene) copies.push_back(record);
    }
    return copies;
  }

  /// Defined for each record, out of line so that the bookkeeping compiles once.
  template <class Record>
  void set(Key<Record> key, Version<Record> version);

  template <class Id>
  Id next_id() {
    Counter counter = get<Counter>();
    const Id id{++counter.last};
    put(counter);
    return id;
  }

  /// The transaction: every change since they were last taken.
  [[nodiscard]] const Changes& changes() const;
  Changes take_changes();

  /// The changes since this was last called.
  Changes take_recent_changes();

  /// Puts back what the changes replaced, and leaves no transaction open.
  void revert(const Changes& changes);

 private:
  template <class Record>
  using Rows = std::map<Key<Record>, Version<Record>>;

  template <class Record>
  struct Iterator {
    using value_type = Record;
    using difference_type = std::ptrdiff_t;
    typename Rows<Record>::const_iterator row;
    const Record& operator*() const { return *row->second; }
    Iterator& operator++() { return ++row, *this; }
    Iterator& operator--() { return --row, *this; }
    Iterator operator++(int) { return {row++}; }
    Iterator operator--(int) { return {row--}; }
    bool operator==(const Iterator&) const = default;
  };

  template <class Record, class Row>
  static std::ranges::subrange<Iterator<Record>> between(Row first, Row last) {
    return {Iterator<Record>{first}, Iterator<Record>{last}};
  }

  template <class Record>
  [[nodiscard]] const Rows<Record>& rows() const {
    return std::get<Rows<Record>>(rows_);
  }

  boost::mp11::mp_transform<Rows, boost::mp11::mp_rename<Changes, std::tuple>> rows_;
  Changes changes_;
  Changes recent_;
  std::vector<std::shared_ptr<const void>> replaced_;
};

/// The viewer's notice of a target, if it knows where that is.
inline const Notice* track_of(const World& world, const Pair& pair) {
  const auto* notice = world.find<Notice>(pair);
  return notice != nullptr && !notice->vague ? notice : nullptr;
}

inline bool is_on_stage(const World& world, const Creature& creature) {
  return world.get<Scene>(creature.scene).is_stage();
}

}  // namespace earshot
