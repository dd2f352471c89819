#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <string>

namespace earshot::net {

/// Connections by party, which is an address or a seat. One too many displaces the party's oldest,
/// so that whoever hoards connections never locks out a newcomer. For the network's thread alone.
class Crowd {
 public:
  class Member;

 private:
  using Parties = std::map<std::string, std::list<Member*>>;

 public:
  class Member {
   public:
    Member(Crowd& crowd, std::function<void()> displaced)
        : crowd_{crowd}, displaced_{std::move(displaced)} {}
    Member(const Member&) = delete;
    Member& operator=(const Member&) = delete;
    ~Member() { leave(); }

    /// As its newest, even if it was in that party before.
    void join(const std::string& party);
    void leave();

   private:
    friend Crowd;

    Crowd& crowd_;
    std::function<void()> displaced_;
    std::optional<Parties::iterator> party_;
    std::list<Member*>::iterator place_;
  };

  explicit Crowd(std::size_t most_in_party) : most_in_party_{most_in_party} {}

  /// Displaces the oldest of the largest party.
  void make_room();

 private:
  static void displace(Member& member);

  std::size_t most_in_party_;
  Parties parties_;
};

}  // namespace earshot::net
