#include "protocol/to_json.hpp"
#include "server/table/rows.hpp"

namespace earshot {
namespace {

using protocol::json_of;
using protocol::json_text;

template <class Record>
nlohmann::json json_or_null(const Version<Record>& version) {
  return version ? json_of(*version) : nlohmann::json();
}

template <class Record>
std::string stored_form(const Record& record) {
  return json_text(record);
}

/// A deed also has "changes": for each kind of record, a list of [before, after].
std::string stored_form(const Deed& deed) {
  nlohmann::json object = json_of(deed);
  nlohmann::json& changes = object["changes"] = nlohmann::json::object();
  deed.changes.for_each([&]<class Record>(const Change<Record>& change) {
    nlohmann::json& pair = changes[Record::stored_as].emplace_back();
    pair.push_back(json_or_null(change.before));
    pair.push_back(json_or_null(change.after));
  });
  return json_text(object);
}

}  // namespace

std::vector<Write> writes_of(const Changes& changes) {
  std::vector<Write> writes;
  changes.for_each([&]<class Record>(const Change<Record>& change) {
    Write write{.row = {std::string{Record::stored_as}, json_text(change.latest().id)}};
    if (change.after) {
      write.row.value = stored_form(*change.after);
    } else {
      write.verb = std::same_as<Record, Told> ? Write::Verb::shelve : Write::Verb::erase;
    }
    writes.push_back(std::move(write));
  });
  return writes;
}

std::string stored_key(const Numbered& line) {
  return json_text(line);
}

}  // namespace earshot
