#include "protocol/api.hpp"

#include "protocol/from_json.hpp"
#include "protocol/json_text.hpp"
#include "protocol/keeping.hpp"

namespace earshot::protocol {

template <class Body>
Result<Body> read_body(std::string_view text) {
  return parse_frame(text).and_then([](const auto& json) { return from_json<Body>(json); });
}
template Result<Link> read_body(std::string_view);
template Result<Join> read_body(std::string_view);
template Result<NewTable> read_body(std::string_view);
template Result<NewLink> read_body(std::string_view);
template Result<Revocation> read_body(std::string_view);
template Result<Borrowing> read_body(std::string_view);
template Result<NewCheckpoint> read_body(std::string_view);

template <class Body>
std::string write_body(const Body& body) {
  return json_text(body);
}
template std::string write_body(const Failure&);
template std::string write_body(const Link&);
template std::string write_body(const Revocation&);
template std::string write_body(const SeatAddress&);
template std::string write_body(const OpenedLink&);
template std::string write_body(const Home&);
template std::string write_body(const ImportedMap&);
template std::string write_body(const ImportProgress&);
template std::string write_body(const PictureInfo&);
template std::string write_body(const Compendium&);
template std::string write_body(const StatBlock&);
template std::string write_body(const AddedCreatures&);
template std::string write_body(const AddedImage&);
template std::string write_body(const LogPage&);
template std::string write_body(const Shelves&);
template std::string write_body(const SiteInfo&);
template std::string write_body(const Keeping&);
template std::string write_body(const Attic&);
template std::string write_body(const ImportedTable&);

}  // namespace earshot::protocol
