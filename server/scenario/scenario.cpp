#include "server/scenario/scenario.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "protocol/from_json.hpp"
#include "protocol/to_json.hpp"
#include "server/scenario/mistake.hpp"
#include "server/scenario/staging.hpp"
#include "server/scenario/steps.hpp"

namespace earshot::scenario {
namespace {

using nlohmann::json;

/// Parses strictly, as a key that is given twice would lose a value without a word. To JSON 5.0 is
/// the same number as 5, so it becomes that.
json parse(std::string_view text) {
  std::vector<std::set<std::string>> keys;
  const auto watch = [&](int depth, json::parse_event_t event, json& parsed) {
    using enum json::parse_event_t;
    if (depth > limits::frame_depth) {
      throw Mistake{"It nests deeper than {} levels.", limits::frame_depth};
    }
    if (event == object_start) keys.emplace_back();
    if (event == object_end) keys.pop_back();
    if (event == key && !keys.back().insert(parsed.get<std::string>()).second) {
      throw Mistake{"One object has the key {} twice.", parsed.dump()};
    }
    if (event == value && parsed.is_number_float()) {
      const auto number = parsed.get<double>();
      if (number == std::trunc(number) && std::abs(number) < 1e9) parsed = static_cast<int>(number);
    }
    return true;
  };
  try {
    return json::parse(text, watch);
  } catch (const json::exception& error) {
    const std::string_view what = error.what();
    throw Mistake{"It is not valid JSON: {}.", what.substr(what.find(' ') + 1)};
  }
}

/// An object may hold more than is expected of it. Anything else must be equal.
void compare(const json& expected, const json& found, const std::string& key,
             std::vector<std::string>& differences) {
  if (expected.is_object()) {
    for (const auto& [name, part] : expected.items()) {
      compare(part, found.contains(name) ? found[name] : json{},
              key.empty() ? name : fmt::format("{}.{}", key, name), differences);
    }
  } else if (expected != found) {
    differences.push_back(fmt::format("expected {} {}, found {}", key, expected.dump(),
                                      found.is_null() ? "nothing" : protocol::json_text(found)));
  }
}

std::vector<std::string> differences_of(const json& expected, const json& report) {
  const bool refused = report.contains("refused");
  if (refused != expected.contains("refused")) {
    return {fmt::format("expected {}, found {}", expected.dump(), protocol::json_text(report))};
  }
  std::vector<std::string> differences;
  if (!refused || expected["refused"].is_string()) compare(expected, report, "", differences);
  return differences;
}

void check_has_creature(const Cast& cast, const std::string& id) {
  std::vector<std::string> ids;
  for (const auto& [known, actor] : cast.creatures.all()) ids.push_back(known);
  if (std::ranges::find(ids, id) != ids.end()) return;
  throw Mistake{R"(--as names no creature: "{}". Its ids: {}.)", id,
                ids.empty() ? "none" : fmt::to_string(fmt::join(ids, ", "))};
}

Playthrough play(json scenario, Folder& folder, const std::string& title,
                 const std::optional<std::string>& as) {
  if (!scenario.is_object()) throw Mistake{"A scenario must be an object."};
  std::vector<Step> steps = read_steps(take_list(scenario, "steps"));
  Session session = stage(read_setting(std::move(scenario)), folder);
  if (as) {
    check_has_creature(session.cast(), *as);
    session.watch_as(*as);
    std::erase_if(steps, [](const Step& step) { return step.only_views; });  // They seat others.
    for (Step& step : steps) step.needs_seat = step.needs_seat && !step.by_player;
  }
  for (const Step& step : steps) {
    if (step.needs_seat) within(step.label, [&] { session.give_seat(step.who.value()); });
  }

  Playthrough played;
  for (const Step& step : steps) {
    const json report = within(step.label, [&] { return take(step, session); });
    played.reports.push_back(protocol::json_text(report));
    if (!step.expect) continue;
    for (const std::string& difference : differences_of(*step.expect, report)) {
      played.failures.push_back(fmt::format("{}: {}: {}", title, step.label, difference));
    }
  }
  if (const auto& player = session.player()) played.frames = player->frames();
  return played;
}

std::vector<Playthrough> play_all(json scenarios, const std::filesystem::path& file,
                                  const ReadFile& read, const std::optional<std::string>& as) {
  if (scenarios.is_object()) scenarios = json::array({std::move(scenarios)});
  if (!scenarios.is_array()) throw Mistake{"It must hold one scenario or a list of them."};

  Folder folder{file.parent_path(), read};
  std::vector<Playthrough> all;
  for (json& scenario : scenarios) {
    const bool named = scenario.contains("name") && scenario["name"].is_string();
    const std::string name =
        named ? scenario["name"].get<std::string>() : fmt::format("scenario {}", all.size() + 1);
    const std::string title = fmt::format("{}: {}", file.string(), json(name).dump());
    try {
      all.push_back(within(title, [&] { return play(std::move(scenario), folder, title, as); }));
    } catch (const Mistake& mistake) {
      all.push_back({.error = mistake.what()});
    }
    all.back().name = name;
  }
  return all;
}

}  // namespace

Result<std::vector<Playthrough>> play_file(const std::filesystem::path& file, const ReadFile& read,
                                           const std::optional<std::string>& as) {
  const auto text = read(file);
  if (!text) return refusal_of(text);
  try {
    return play_all(parse(*text), file, read, as);
  } catch (const Mistake& mistake) {
    return refuse("{}: {}", file.string(), mistake.what());
  }
}

}  // namespace earshot::scenario
