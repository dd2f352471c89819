#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>

#include "tests/support/maps.hpp"
#include "tests/support/tab.hpp"

namespace earshot::test {

/// The DM of every evening has added this image.
inline const std::string any_image = "any.webp";

/// A real table with its tabs, a storage in memory, a stopped clock and dice that repeat.
class Evening {
 public:
  explicit Evening(const protocol::SceneDraft& scene, Options options = {});
  /// The same evening on a server that has only `rows`, with no tab open.
  explicit Evening(const std::vector<Row>& rows);

  Table& table() { return *table_; }
  Tab& dm() { return tabs_.front(); }
  std::deque<Tab>& tabs() { return tabs_; }
  std::vector<Row> rows() const;

  /// Seats a player, who picks this character if there is one.
  Tab& join(const std::string& name, const std::optional<std::string>& character);
  Tab& add_screen();
  Tab& open_tab(SeatId seat);
  void close(Tab& tab);
  /// Kills the server and starts it again. Every tab comes back.
  void restart();

  /// Stores the writes and delivers the messages.
  void carry_out(const Outcome& outcome);
  Result<protocol::Done> send(Tab& tab, const protocol::Request& request);
  Result<protocol::Done> attempt(Tab& tab, const protocol::Command& command);
  Result<protocol::Done> ask(Tab& tab, const protocol::Query& query);
  /// Throws if it is refused.
  protocol::Done run(Tab& tab, const protocol::Command& command);
  /// Why it is refused, or "".
  std::string refusal(Tab& tab, const protocol::Command& command);

  /// Unless `details` says so, it is not idle.
  Handle place(const std::string& name, Square at, protocol::CreatureEdit details = {});
  /// Places a party member and seats its player.
  Tab& hero(const std::string& name, Square at, protocol::CreatureEdit details = {});
  void edit(const std::string& name, const protocol::CreatureEdit& edit);
  void lift(const std::string& name, Square to);
  void walk(Tab& tab, const std::string& name, Square to);
  void act(Tab& tab, const std::string& name, const std::string& action);
  void undo();
  protocol::Facts look(const std::string& viewer, const std::string& target);

  /// The next dice fall like this.
  void load_dice(std::initializer_list<int> faces) { dice_->loaded.assign(faces); }
  /// Every die that is not loaded falls as `face` says, given its sides.
  void fix_dice(std::function<int(int)> face) { dice_->fixed = std::move(face); }

 private:
  struct Dice {
    std::deque<int> loaded;
    std::function<int(int)> fixed;
    std::map<std::string, Chance, std::less<>> streams;
  };

  Surroundings surroundings() const;
  void connect(Tab& tab);

  std::shared_ptr<Dice> dice_ = std::make_shared<Dice>();
  std::map<std::pair<std::string, std::string>, std::string> storage_;
  std::optional<Table> table_;
  std::deque<Tab> tabs_;
  std::uint64_t tabs_opened_ = 0;
  std::map<SeatId, int> requests_;
};

inline const Senses darkvision{{Sense::darkvision, 60_ft}};
inline const protocol::CreatureEdit lurking{.conditions = Ids{"invisible"}, .hiding = 30};

}  // namespace earshot::test
