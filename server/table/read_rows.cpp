#include "protocol/from_json.hpp"
#include "server/table/rows.hpp"

namespace earshot {
namespace {

using Json = nlohmann::json;

template <class Record>
Version<Record> version_of(const Json& json) {
  if (json.is_null()) return nullptr;
  auto record = protocol::from_json<Record>(json, protocol::Missing::defaulted);
  if (!record) throw std::runtime_error{record.error().reason};
  return std::make_shared<const Record>(*std::move(record));
}

/// Calls `visit` with the type of record that is stored under this name.
template <class Records, class Visit>
void with_record_type(std::string_view kind, Visit visit) {
  bool known = false;
  protocol::for_each_type<Records>([&]<class Record>(std::type_identity<Record> type) {
    if (Record::stored_as != kind) return;
    known = true;
    visit(type);
  });
  if (!known) throw std::runtime_error{"This version of Earshot has no such kind of record."};
}

/// What one deed leaves is what a later one finds. They share it, as they did before being stored.
class SharedVersions {
 public:
  template <class Record>
  Version<Record> share(Version<Record> version) {
    if (!version) return version;
    Version<Record>& latest = std::get<Latest<Record>>(latest_)[version->id];
    if (!same(latest, version)) latest = std::move(version);
    return latest;
  }

 private:
  template <class Record>
  using Latest = std::map<Key<Record>, Version<Record>>;

  boost::mp11::mp_transform<Latest, boost::mp11::mp_rename<Changes, std::tuple>> latest_;
};

Deed deed_of(Json json, SharedVersions& versions) {
  const Json changes = std::move(json.at("changes"));
  json.erase("changes");
  Deed deed = *version_of<Deed>(json);
  for (const auto& entry : changes.items()) {
    with_record_type<GameChanges>(entry.key(), [&]<class Record>(std::type_identity<Record>) {
      for (const Json& pair : entry.value()) {
        if (pair.at(0).is_null() && pair.at(1).is_null())
          throw std::runtime_error{"A change is empty."};
        deed.changes.add(Change<Record>{versions.share(version_of<Record>(pair.at(0))),
                                        versions.share(version_of<Record>(pair.at(1)))});
      }
    });
  }
  return deed;
}

void load(World& world, const Row& row, SharedVersions& versions) {
  Json json = Json::parse(row.value);
  if (!json.is_object()) throw std::runtime_error{"It is not an object."};
  with_record_type<Changes>(row.kind, [&]<class Record>(std::type_identity<Record>) {
    if constexpr (std::same_as<Record, Deed>) {
      world.put(deed_of(std::move(json), versions));
    } else {
      const Version<Record> record = versions.share(version_of<Record>(json));
      world.set(record->id, record);
    }
  });
}

Result<World> read_all(std::span<const Row> rows) {
  World world;
  SharedVersions versions;
  for (const Row& row : rows) {
    try {
      load(world, row, versions);
    } catch (const std::exception& error) {
      return refuse("The stored {} {} cannot be read. {}", row.kind, row.key, error.what());
    }
  }
  return world;
}

}  // namespace

Result<World> world_of(std::span<const Row> rows) {
  auto world = read_all(rows);
  if (world && (world->find<Settings>({}) == nullptr || world->find<Counter>({}) == nullptr ||
                world->find<Seat>(founding_seat) == nullptr)) {
    return refuse("The stored table is incomplete.");
  }
  return world;
}

bool is_legible(const Row& row) {
  return read_all({&row, 1}).has_value();
}

Told told_in(const std::string& value) {
  return protocol::from_json<Told>(Json::parse(value), protocol::Missing::defaulted).value();
}

}  // namespace earshot
