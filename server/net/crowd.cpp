#include "server/net/crowd.hpp"

#include <algorithm>

namespace earshot::net {

void Crowd::Member::join(const std::string& party) {
  leave();
  party_ = crowd_.parties_.try_emplace(party).first;
  std::list<Member*>& members = (*party_)->second;
  place_ = members.insert(members.end(), this);
  if (members.size() > crowd_.most_in_party_) displace(*members.front());
}

void Crowd::Member::leave() {
  if (!party_) return;
  (*party_)->second.erase(place_);
  if ((*party_)->second.empty()) crowd_.parties_.erase(*party_);
  party_.reset();
}

void Crowd::make_room() {
  if (parties_.empty()) return;
  const auto size_of = [](const auto& party) { return party.second.size(); };
  displace(*std::ranges::max_element(parties_, {}, size_of)->second.front());
}

void Crowd::displace(Member& member) {
  member.leave();
  member.displaced_();
}

}  // namespace earshot::net
