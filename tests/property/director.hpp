#pragma once

#include "tests/support/maps.hpp"
#include "tests/support/tab.hpp"

namespace earshot::test {

/// Makes up a DM's commands that bear on perception, all in one scene. Unlike a gambler's, most
/// are accepted, and hiding and searching are common.
class Director {
 public:
  /// It reads the DM's tab, and puts things within `region`.
  Director(Chance& chance, const Tab& dm, Squares region)
      : chance_{chance}, dm_{dm}, region_{region} {}

  protocol::Command command();
  protocol::PlaceCreature placing();
  protocol::EditTable house_rule();

 private:
  protocol::Command deed(Handle creature);
  protocol::Command stagecraft();
  protocol::Walk walk(Handle creature);
  protocol::Chat speech(Handle creature);
  protocol::Overrule overruling();
  protocol::CreatureEdit details();

  template <class Entry>
  Handle one_of(const std::map<Handle, Entry>& entries);

  Chance& chance_;
  const Tab& dm_;
  Squares region_;
  int named_ = 0;
};

}  // namespace earshot::test
