#include "rulesets/content/prose/traits.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

constexpr const char* firelight = "#ffb066";

bool read_keen_senses(std::string_view text, StatBlock& block) {
  const auto senses = R"(\b(?:hearing|sight|smell)\b)"_re.find_all(text);
  for (const Match& sense : senses) block.traits.insert("keen-" + lower(sense[0]));
  return !senses.empty();
}

bool read_light(std::string_view text, StatBlock& block) {
  const auto light =
      R"(bright light in an? (\d{1,3})-foot[- ]radius and dim light \w+ an additional (\d{1,3}))"_re
          .find(text);
  if (light) block.light = Radiance{Feet{light->number(1)}, Feet{light->number(2)}, firelight};
  return light.has_value();
}

bool read_false_appearance(std::string_view text, StatBlock& block) {
  auto object = R"(such as an? ([\w' -]+?)(?: or |[.,]|$))"_re.find(text);
  if (!object) {
    object =
        R"(indistinguishable from (?:an? )?(?:normal |ordinary |inanimate )?([\w' -]+?)(?: or |[.,]|$))"_re
            .find(text);
  }
  if (object) block.statistics.false_appearance = cut_to((*object)[1], limits::name_characters);
  return object.has_value();
}

}  // namespace

bool read_trait(std::string_view name, std::string_view text, StatBlock& block) {
  static const Ids known{"cunning-action", "echolocation", "magic-resistance",    "magic-weapons",
                         "nimble-escape",  "pack-tactics", "sunlight-sensitivity"};
  const std::string id = id_from(without_brackets(name));
  const std::string words = for_reading(text);
  if (known.contains(id)) {
    block.traits.insert(id);
  } else if (id == "incorporeal-movement") {
    block.traits.insert("incorporeal");
  } else if (id.ends_with("-weapons") && "weapon attacks are magical"_re.is_in(text)) {
    block.traits.insert("magic-weapons");
  } else if (id == "devils-sight") {
    const auto darkvision = block.senses.find(Sense::darkvision);
    block.senses[Sense::devils_sight] =
        darkvision == block.senses.end() ? 120_ft : darkvision->second;
  } else {
    return (id.starts_with("keen-") && read_keen_senses(id + ' ' + words, block)) ||
           (id == "illumination" && read_light(words, block)) ||
           (id == "false-appearance" && read_false_appearance(words, block));
  }
  return true;
}

}  // namespace earshot::prose
