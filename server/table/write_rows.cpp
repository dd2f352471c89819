#include <map>

#include "protocol/json_text.hpp"
#include "server/table/rows.hpp"

namespace earshot {
namespace {

/// Turns changes into writes. A deed holds the same records again, and reuses their text.
class Scribe {
 public:
  template <class Record>
  void add(const Change<Record>& change) {
    Write write{.row = {std::string{Record::stored_as}, protocol::json_text(change.latest().id)}};
    if (change.after) {
      write.row.value = stored_form(*change.after);
      places_[change.after.get()] = writes_.size();
    } else {
      write.verb = std::same_as<Record, Told> ? Write::Verb::shelve : Write::Verb::erase;
    }
    writes_.push_back(std::move(write));
  }

  std::vector<Write> writes() && { return std::move(writes_); }

 private:
  template <class Record>
  [[nodiscard]] std::string stored_form(const Record& record) const {
    return protocol::json_text(record);
  }

  /// A deed also has "changes": for each kind of record, a list of [before, after].
  [[nodiscard]] std::string stored_form(const Deed& deed) const {  // NOLINT(*-to-static)
    protocol::JsonWriter out;
    out.open('{');
    out.write_members(deed);
    out.write_name("changes");
    out.open('{');
    protocol::for_each_type<GameChanges>([&]<class Record>(std::type_identity<Record>) {
      if (deed.changes.of<Record>().empty()) return;
      out.write_name(Record::stored_as);
      out.open('[');
      for (const auto& [id, change] : deed.changes.of<Record>()) {
        out.open('[');
        write_version(out, change.before.get());
        write_version(out, change.after.get());
        out.close(']');
      }
      out.close(']');
    });
    out.close('}');
    out.close('}');
    return std::move(out).text();
  }

  template <class Record>
  void write_version(protocol::JsonWriter& out, const Record* record) const {
    if (record == nullptr) return out.write_raw("null");
    const auto place = places_.find(record);
    place != places_.end() ? out.write_raw(writes_[place->second].row.value) : out.write(*record);
  }

  std::vector<Write> writes_;
  std::map<const void*, std::size_t> places_;
};

}  // namespace

std::vector<Write> writes_of(const Changes& changes) {
  Scribe scribe;
  changes.for_each([&](const auto& change) { scribe.add(change); });
  return std::move(scribe).writes();
}

std::string stored_key(const Numbered& line) {
  return protocol::json_text(line);
}

}  // namespace earshot
