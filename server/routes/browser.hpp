#pragma once

#include <string>
#include <vector>

#include "protocol/api.hpp"
#include "server/net/http.hpp"
#include "server/routes/site.hpp"

namespace earshot::routes {

/// Who is asking. One cookie names a browser, and the store knows what that browser holds.
class Browser {
 public:
  /// A stranger is given a new name, whatever its cookie said.
  Browser(const Services& services, const net::Request& request);

  [[nodiscard]] const std::string& address() const { return address_; }

  [[nodiscard]] bool is_host() const { return host_; }

  /// The host's include every table's founding seat.
  [[nodiscard]] const std::vector<protocol::SeatAddress>& seats() const { return seats_; }
  [[nodiscard]] bool holds(const protocol::SeatAddress& seat) const;

  /// The deleted tables of which it was the DM, the latest first.
  [[nodiscard]] const std::vector<store::Deletion>& deletions() const { return deletions_; }

  /// Once this is committed, the answer must carry `cookie`.
  [[nodiscard]] store::Grant grant(store::Right right) const;
  [[nodiscard]] net::Headers cookie() const;

  [[nodiscard]] store::SignOut signing_out_others(store::Right right) const;

 private:
  std::string address_;
  std::string cookie_name_;
  std::string secret_;
  std::string cookie_path_ = "/";
  bool secure_;
  bool host_ = false;
  std::vector<protocol::SeatAddress> seats_;
  std::vector<store::Deletion> deletions_;
};

store::Right right_to(const protocol::SeatAddress& seat);

}  // namespace earshot::routes
