#include "engine/play/play.hpp"

#include "engine/combat/castings.hpp"
#include "engine/dice/formula.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/play/deeds.hpp"
#include "engine/play/numbered.hpp"
#include "engine/rules/moments.hpp"
#include "engine/view/naming.hpp"

namespace earshot {
namespace {

constexpr std::uint32_t lines_in_view = 100;

}  // namespace

Play::Play(Game& game, SeatId seat, Circumstances circumstances)
    : game_{&game}, actor_{game, seat}, circumstances_{std::move(circumstances)} {}

DeedId Play::begin_deed(std::optional<SceneId> scene, std::string label) {
  deed_.emplace(Deed{world().next_id<DeedId>(), actor_.seat(), scene, std::move(label)});
  if (rules().keeps_takes) deed_->take.emplace();
  return deed_->id;
}

DeedId Play::resume_deed(DeedId earlier, SceneId scene, std::string label) {
  const auto deeds = world().all<Deed>();
  if (deeds.empty() || deeds.back().id != earlier || deeds.back().undone) {
    return begin_deed(scene, std::move(label));
  }
  deed_ = deeds.back();

  return deed_->id;
}

void Play::note_move(std::optional<Repeatable> command, std::optional<CreatureId> asked) {
  if (take() == nullptr) return;
  if (!command) return deed_->take.reset();
  take()->moves.push_back({actor_.seat(), *std::move(command), asked, take()->throws.size()});
}

Result<protocol::RollResult> Play::throw_dice(std::string_view formula, const std::string& stream,
                                              std::deque<int>* faces) {
  auto rolled = roll_formula(formula, [&](int sides) {
    if (const auto loaded = loaded_.next(stream, sides)) return *loaded;
    if (faces == nullptr || faces->empty()) return circumstances_.die(sides, stream);
    const int face = faces->front();
    faces->pop_front();
    return face;
  });
  if (rolled && take() != nullptr) note_throws(*take(), stream, *rolled);
  return rolled;
}

Result<protocol::RollResult> Play::roll(std::string_view formula, std::string_view roller,
                                        std::string_view purpose) {
  return throw_dice(formula, fmt::format("{}:{}", purpose, roller), nullptr);
}

void Play::load_faces(CreatureId roller, const std::vector<int>& faces) {
  faces_of_ = roller;
  faces_.assign(faces.begin(), faces.end());
}

protocol::RollResult Play::roll_d20s(std::string_view formula, const Creature& roller,
                                     std::string_view purpose) {
  return throw_dice(formula, fmt::format("{}:{}", purpose, roller.name),
                    has_faces_for(roller.id) ? &faces_ : nullptr)
      .value();
}

void Play::recount(const Happening& happening) {
  // A seat is shown the same whether or not the take was kept.
  Take none;
  const auto roll = rules().keeps_takes
                        ? claim_throws(take() != nullptr ? *take() : none, happening, last_damage_)
                        : std::nullopt;
  if (roll && std::holds_alternative<Dealing>(happening)) last_damage_ = *roll;
  for (const Seat& seat : world().all<Seat>()) {
    auto fact = fact_of({*game_, seat.id}, happening);
    if (!fact) continue;
    if (auto seen = roll ? as_seen(*roll, happening, *fact) : std::nullopt)
      seen_[seat.id].push_back(*std::move(seen));
    accounts_[seat.id].facts.push_back(*std::move(fact));
  }
}

void Play::close_account(SeatId seat) {
  if (auto account = accounts_.extract(seat)) append_line(seat, std::move(account.mapped()));
}

void Play::tell(SeatId seat, protocol::Event event) {
  close_account(seat);
  append_line(seat, std::move(event));
}

void Play::append_line(SeatId seat, protocol::Event event) {
  Told line{.time = circumstances_.time, .event = std::move(event)};
  if (deed_) line.deed = deed_->id;
  if (auto seen = seen_.extract(seat)) line.rolls = std::move(seen.mapped());
  append(world(), seat, std::move(line), lines_in_view);
}

void Play::tell(const std::function<bool(const Seat&)>& audience, const protocol::Event& event) {
  for (const Seat& seat : world().all<Seat>()) {
    if (audience(seat)) tell(seat.id, event);
  }
}

void Play::tell_all(const protocol::Event& event) {
  for (const Seat& seat : world().all<Seat>()) tell(seat.id, event);
}

void Play::tell_roll(const Creature& roller, protocol::RollResult result) {
  using protocol::RollAudience;
  if (gathers_rolls_) {
    return recount(Doing{.subject = &roller,
                         .predicate = "rolls",
                         .audience = Audience::friends,
                         .roll = std::move(result)});
  }
  const bool open = roller.is_with_party();
  std::optional<SeenRoll> seen;
  if (take() != nullptr) {
    seen = claim_throws(*take(), result, &roller);
    seen->text = fmt::format("{} rolls {}.", roller.name, result.total);
  }
  const protocol::Roll roll{roller.name, std::move(result),
                            open ? RollAudience::open : RollAudience::with_dm};
  for (const Seat& seat : world().all<Seat>()) {
    if (!open && !is_dm(seat) && roller.holder != seat.id) continue;
    close_account(seat.id);
    if (seen) seen_[seat.id] = {*seen};
    append_line(seat.id, roll);
  }
}

void Play::tell_setback(std::string text) {
  tell(actor_.seat(), protocol::Narration{std::move(text), /*setback=*/true});
}

void Play::report(std::string text) {
  if (!actor_.is_dm()) tell(is_dm, protocol::Narration{std::move(text)});
}

Changes Play::add_to_beat() {
  Changes changes = world().take_recent_changes();
  changes.for_each([&](const auto& change) { beat_.records.add(change); });
  return changes;
}

void Play::perceive(const Occasion& occasion) {
  carry_zones(world());
  const Changes changes = add_to_beat();
  if (!changes.of<Settings>().empty()) game_->rules_ = game_->rules_in_force();
  game_->perception_.catch_up(changes, occasion, beat_.stirred);
  const Changes learnt = add_to_beat();
  if (!occasion.rewound) tell_of_traps(*this, learnt);
  if (learnt.of<Notice>().empty() && changes.of<Creature>().empty()) return;

  number_copies(world(), game_->perception_);
  if (!occasion.rewound) raise_alert(*this, changes, learnt);
  if (wake_those_seen(world(), game_->perception_))
    game_->perception_.catch_up(add_to_beat(), {}, beat_.stirred);
  add_to_beat();
  if (!occasion.rewound) rules().ask(Perceived{this, &changes, &learnt});
}

void Play::end_beat() {
  perceive();
  give_handles(world(), *game_, beat_.records, beat_.stirred.everything);
  add_to_beat();
  circumstances_.on_beat(std::exchange(beat_, {}));
}

Changes Play::finish() {
  perceive();
  while (!accounts_.empty()) close_account(accounts_.begin()->first);
  // Whoever began it, the DM's next undo takes back what their answer did.
  if (deed_ && actor_.is_dm()) deed_->seat = actor_.seat();
  if (deed_) record_deed(world(), std::move(*deed_));
  end_beat();
  return world().take_changes();
}

}  // namespace earshot
