#include "server/table/table.hpp"

#include "engine/commands/checks.hpp"
#include "engine/view/fight_view.hpp"
#include "engine/view/picture_view.hpp"
#include "engine/view/table_view.hpp"
#include "rulesets/rulebook.hpp"
#include "server/table/demo.hpp"
#include "server/table/rows.hpp"
#include "server/table/running.hpp"

namespace earshot {
namespace {

Result<> set_stage(Play& play) {
  return add_scene(play, {.name = "The stage", .form = SceneForm::stage}, std::nullopt)
      .map([&](const Reply&) { play.keep_no_deed(); });
}

void add_writes(Outcome& founding, Result<Outcome> more) {
  std::ranges::move(more.value().writes, std::back_inserter(founding.writes));
}

/// Nothing, if the seat has been revoked.
template <class Ask>
auto ask_as(const Game& game, SeatId seat, const Ask& ask)
    -> decltype(ask(std::declval<Viewpoint>())) {
  if (game.world().find<Seat>(seat) == nullptr) return {};
  return ask(Viewpoint{game, seat});
}

}  // namespace

Table::Table(std::unique_ptr<Running> running) : running_{std::move(running)} {}
Table::Table(Table&&) noexcept = default;
Table& Table::operator=(Table&&) noexcept = default;
Table::~Table() = default;

Result<Made<Table>> Table::found(const protocol::NewTable& request, Surroundings surroundings) {
  const auto name = checked_name(request.name, "A table's name");
  if (!name) return refusal_of(name);
  const Rulebook rulebook = rulesets::rulebook();
  auto ruleset = request.file ? rulebook.read(*request.file)
                              : Ruleset{request.ruleset.value_or(catalogue().rulesets.front().id)};
  if (!ruleset) return refusal_of(ruleset);
  for (const auto& [option, value] : request.options.value_or(Options{}))
    ruleset->options[option] = value;
  if (const auto rules = rulebook.rules_of(*ruleset); !rules) return refusal_of(rules);
  Settings settings{.name = *name};
  settings.adopt(rulebook.tidied(*std::move(ruleset)));

  World world;
  world.put(settings);
  world.put(Counter{});
  world.put(Seat{founding_seat, "DM", Role::dm});
  Outcome outcome{writes_of(world.changes())};
  Made<Table> made{Table{std::make_unique<Running>(std::move(world), std::move(surroundings))},
                   std::move(outcome)};
  if (request.stage.value_or(false))
    add_writes(made.outcome, made.value.running_->transact(founding_seat, set_stage));
  return made;
}

Made<Table> Table::found_demo(Surroundings surroundings) {
  Made<Table> demo = found({"The Goblins' Toll"}, std::move(surroundings)).value();
  add_writes(demo.outcome, demo.value.running_->transact(founding_seat, stage_demo));
  return demo;
}

Result<Table> Table::load(std::span<const Row> rows, Surroundings surroundings) {
  auto world = world_of(rows);
  if (!world) return refusal_of(world);
  const auto& settings = world->get<Settings>();
  if (const auto rules = rulesets::rules_of(settings.rules()); !rules) {
    return refusal_of(rules);
  }
  return Table{std::make_unique<Running>(*std::move(world), std::move(surroundings))};
}

protocol::Catalogue Table::catalogue() {
  return rulesets::catalogue();
}

Outcome Table::connect(TabId tab, SeatId seat) {
  return running_->connect(tab, seat);
}

Outcome Table::disconnect(TabId tab) {
  return running_->disconnect(tab);
}

Outcome Table::receive(TabId tab, const protocol::Request& request) {
  return running_->receive(tab, request);
}

void Table::roll_back() {
  running_->roll_back();
}

protocol::Lobby Table::lobby() const {
  return lobby_of(running_->game().world());
}

Result<Made<SeatId>> Table::seat_player(const std::string& name,
                                        const std::optional<std::string>& character) {
  return running_->make<SeatId>(
      founding_seat, [&](Play& play) { return earshot::seat_player(play, name, character); });
}

Result<Made<SeatId>> Table::seat_screen() {
  return running_->make<SeatId>(founding_seat, earshot::seat_screen);
}

Result<Outcome> Table::remove_seat(SeatId seat) {
  const auto* record = running_->game().world().find<Seat>(seat);
  if (record == nullptr) return refuse("There is no such seat at this table.");
  if (record->role == Role::dm)
    return refuse("The DM's seat cannot be revoked. A new link to it ends the old one.");
  running_->drop_tabs(seat);
  return running_->transact(founding_seat, [&](Play& play) {
    earshot::remove_seat(play, seat);
    return Result<>{};
  });
}

Result<Made<Handle>> Table::import_scene(SeatId seat, const protocol::SceneDraft& draft,
                                         const std::optional<std::string>& picture) {
  return running_->make<Handle>(seat, [&](Play& play) {
    return add_scene(play, draft, picture).map([](const Reply& reply) {
      return reply.made.value_or(Handle{});
    });
  });
}

Result<Made<std::vector<Handle>>> Table::add_to_library(SeatId seat, Consignment consignment) {
  return running_->make<std::vector<Handle>>(seat, [&](Play& play) -> Result<std::vector<Handle>> {
    for (const StoredImage& image : consignment.images) {
      const auto name = earshot::add_image(play, image);
      if (!name) return refusal_of(name);
      for (StatBlock& block : consignment.blocks) {
        if (block.icon == image.name) block.icon = *name;
      }
    }
    return earshot::add_to_library(play, consignment.blocks);
  });
}

std::optional<protocol::Shelf> Table::shelf(SeatId seat) const {
  return ask_as(running_->game(), seat, shelf_of);
}

Result<Consignment> Table::lend(SeatId seat, std::span<const Handle> entries) const {
  if (!shelf(seat)) return refuse("Only its DM can lend a table's creatures.");
  const Viewpoint dm{running_->game(), seat};
  Consignment consignment;
  for (const Handle handle : entries) {
    const auto entry = entry_named(dm, handle);
    if (!entry) return refusal_of(entry);
    const StatBlock& block = consignment.blocks.emplace_back((*entry)->block);
    if (const auto* upload = dm.world().find<Upload>(block.icon))
      consignment.images.push_back({upload->id, upload->digest});
  }
  return consignment;
}

Result<Made<std::string>> Table::add_image(SeatId seat, const StoredImage& image) {
  return running_->make<std::string>(seat,
                                     [&](Play& play) { return earshot::add_image(play, image); });
}

bool Table::may_see_image(SeatId seat, const std::string& name) const {
  return ask_as(running_->game(), seat,
                [&](const Viewpoint& its) { return earshot::may_see_image(its, name); });
}

Result<Outcome> Table::set_picture(SeatId seat, Handle scene, const std::string& picture) {
  return running_->transact(seat,
                            [&](Play& play) { return earshot::set_picture(play, scene, picture); });
}

std::optional<protocol::SceneDraft> Table::draft(SeatId seat, Handle scene) const {
  return ask_as(running_->game(), seat, [&](const Viewpoint& its) { return draft_of(its, scene); });
}

std::optional<ScenePicture> Table::picture(SeatId seat, Handle scene) const {
  return ask_as(running_->game(), seat,
                [&](const Viewpoint& its) { return picture_of(its, scene); });
}

std::optional<ShownGround> Table::shown_ground(SeatId seat, Handle scene, const Plot& plot) const {
  return ask_as(running_->game(), seat,
                [&](const Viewpoint& its) { return shown_ground_of(its, scene, plot); });
}

std::optional<protocol::TableCard> Table::card(SeatId seat) const {
  const World& world = running_->game().world();
  const auto* record = world.find<Seat>(seat);
  return record != nullptr ? std::optional{card_of(world, *record)} : std::nullopt;
}

}  // namespace earshot
