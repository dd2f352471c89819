#pragma once

#include <map>
#include <memory>
#include <tuple>

namespace earshot {

template <class Record>
using Key = decltype(Record::id);

/// A record never changes: a write replaces it. Null stands for no record.
template <class Record>
using Version = std::shared_ptr<const Record>;

template <class Record>
bool same(const Version<Record>& a, const Version<Record>& b) {
  return a == b || (a && b && *a == *b);
}

template <class Record>
struct Change {
  Version<Record> before;
  Version<Record> after;

  /// The record as it is, or as it was if it is gone.
  [[nodiscard]] const Record& latest() const { return after ? *after : *before; }
  bool operator==(const Change&) const = default;
};

/// The net effect of some writes: a key, a before and an after for each record that differs.
template <class... Records>
class ChangesTo {
 public:
  template <class Record>
  using Map = std::map<Key<Record>, Change<Record>>;

  template <class Record>
  [[nodiscard]] const Map<Record>& of() const {
    return std::get<Map<Record>>(maps_);
  }

  /// Adds a change that came after all those here.
  template <class Record>
  void add(const Change<Record>& change) {
    auto& map = std::get<Map<Record>>(maps_);
    const auto [entry, is_new] = map.try_emplace(change.latest().id, change);
    if (is_new) return;
    entry->second.after = change.after;
    if (same(entry->second.before, entry->second.after)) map.erase(entry);
  }

  /// Calls `visit(const Change<Record>&)` for every change of every kind.
  template <class Visit>
  void for_each(Visit visit) const {
    const auto visit_all = [&](const auto& map) {
      for (const auto& entry : map) visit(entry.second);
    };
    (visit_all(of<Records>()), ...);
  }

  [[nodiscard]] bool empty() const { return (of<Records>().empty() && ...); }
  bool operator==(const ChangesTo&) const = default;

 private:
  std::tuple<Map<Records>...> maps_;
};

}  // namespace earshot
