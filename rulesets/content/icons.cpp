#include "rulesets/content/icons.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "engine/sheet/derived.hpp"

namespace earshot::content {
namespace {

constexpr std::string_view plain_icon = "person";

struct Likeness {
  std::string_view icon;
  std::string_view words;  ///< With spaces between them.
};

/// The first that fits wins, so a Minotaur Skeleton is a skeleton.
constexpr auto by_name = std::to_array<Likeness>({
    {"skeleton", "skeleton"},
    {"shambling-zombie", "zombie ghoul ghast"},
    {"crowned-skull", "lich wight"},
    {"mummy-head", "mummy"},
    {"vampire-dracula", "vampire"},
    {"spectre", "specter spectre wraith banshee"},
    {"shadow-follower", "shadow"},
    {"spark-spirit", "wisp"},
    {"sea-turtle", "turtle tortoise"},
    {"visored-helm", "veteran knight armor armour paladin"},
    {"wyvern", "wyvern pseudodragon"},
    {"dragon-head", "dragon drake wyrmling"},
    {"hydra", "hydra"},
    {"werewolf", "werewolf"},
    {"spider-alt", "spider drider ettercap"},
    {"seahorse", "sea-horse seahorse"},
    {"unicorn", "unicorn"},
    {"pegasus", "pegasus"},
    {"centaur", "centaur"},
    {"horse-head", "horse warhorse pony nightmare"},
    {"donkey", "mule donkey"},
    {"camel", "camel"},
    {"griffin-symbol", "griffon hippogriff"},
    {"greek-sphinx", "sphinx androsphinx gynosphinx lamia"},
    {"harpy", "harpy"},
    {"medusa-head", "medusa"},
    {"minotaur", "minotaur"},
    {"bull", "gorgon bull ox"},
    {"mimic-chest", "mimic"},
    {"gargoyle", "gargoyle"},
    {"troll", "troll"},
    {"ogre", "ogre ettin"},
    {"oni", "oni"},
    {"goblin-head", "goblin hobgoblin bugbear"},
    {"orc-head", "orc"},
    {"lizardman", "lizardfolk kobold"},
    {"hyena-head", "hyena gnoll jackal"},
    {"troglodyte", "grimlock troglodyte"},
    {"mermaid", "merfolk"},
    {"fish-monster", "sahuagin merrow aboleth"},
    {"witch-face", "hag witch"},
    {"fairy", "sprite pixie"},
    {"imp", "imp quasit mephit homunculus"},
    {"djinn", "djinni genie"},
    {"ifrit", "efreeti azer magmin salamander fire-elemental"},
    {"tornado", "air-elemental invisible-stalker"},
    {"big-wave", "water-elemental"},
    {"rock-golem", "earth-elemental xorn"},
    {"metal-golem-head", "iron-golem shield-guardian"},
    {"frankenstein-creature", "flesh-golem"},
    {"winged-sword", "flying-sword"},
    {"red-carpet", "rug"},
    {"evil-tree", "treant tree dryad"},
    {"berry-bush", "shrub"},
    {"spotted-mushroom", "fungus shrieker"},
    {"transparent-slime", "cube"},
    {"lamprey-mouth", "mouther otyugh grick roper"},
    {"worm-mouth", "worm remorhaz"},
    {"giant-squid", "kraken squid darkmantle"},
    {"octopus", "octopus"},
    {"shark-jaws", "shark bulette"},
    {"sperm-whale", "whale"},
    {"piranha", "quipper fish"},
    {"plesiosaurus", "plesiosaurus"},
    {"triceratops-head", "triceratops"},
    {"dinosaur-rex", "tyrannosaurus tarrasque"},
    {"croc-jaws", "crocodile"},
    {"gecko", "lizard basilisk behir"},
    {"frog", "frog toad"},
    {"cobra", "naga couatl"},
    {"snake", "snake serpent"},
    {"crab", "crab chuul"},
    {"scorpion", "scorpion"},
    {"centipede", "centipede"},
    {"scarab-beetle", "beetle insect ankheg rust-monster"},
    {"wasp-sting", "wasp bee"},
    {"amber-mosquito", "stirge"},
    {"bat", "bat cloaker"},
    {"rat", "rat wererat weasel"},
    {"badger", "badger"},
    {"bear-head", "bear werebear owlbear"},
    {"wolf-head", "wolf worg"},
    {"hound", "dog hound mastiff"},
    {"boar", "boar wereboar"},
    {"lion", "lion manticore chimera"},
    {"tiger-head", "tiger weretiger rakshasa"},
    {"feline", "panther"},
    {"cat", "cat"},
    {"gorilla", "ape"},
    {"monkey", "baboon monkey"},
    {"mammoth", "mammoth"},
    {"elephant", "elephant"},
    {"rhinoceros-horn", "rhinoceros"},
    {"stag-head", "elk deer"},
    {"goat", "goat satyr"},
    {"owl", "owl"},
    {"eagle-head", "eagle hawk roc"},
    {"vulture", "vulture vrock"},
    {"raven", "raven crow"},
    {"rooster", "cockatrice"},
    {"ostrich", "axe-beak"},
    {"wizard-face", "mage archmage wizard sorcerer"},
    {"cultist", "cultist cult warlock"},
    {"monk-face", "acolyte priest cleric monk"},
    {"elf-helmet", "drow elf"},
    {"dwarf-face", "duergar dwarf gnome"},
    {"hooded-figure", "assassin spy druid rogue doppelganger"},
    {"bandit", "bandit thug"},
    {"barbarian", "berserker barbarian tribal"},
    {"spartan-helmet", "gladiator"},
    {"bowman", "scout archer ranger"},
    {"swordman", "guard soldier warrior fighter"},
    {"old-king", "noble king"},
});

constexpr auto by_kind = std::to_array<Likeness>({
    {"brain-tentacle", "aberration"},
    {"paw-print", "beast"},
    {"angel-outfit", "celestial"},
    {"golem-head", "construct"},
    {"dragon-head", "dragon"},
    {"tornado", "elemental"},
    {"fairy", "fey"},
    {"daemon-skull", "fiend"},
    {"giant", "giant"},
    {"monster-grasp", "monstrosity"},
    {"slime", "ooze"},
    {"carnivorous-plant", "plant"},
    {"ghost", "undead"},
});

bool fits(const Likeness& likeness, std::string_view name) {
  const std::string id = '-' + id_from(name) + '-';
  return std::ranges::any_of(std::views::split(likeness.words, ' '), [&](const auto& letters) {
    const std::string word = '-' + std::string{letters.begin(), letters.end()};
    return id.find(word + '-') != std::string::npos || id.find(word + "s-") != std::string::npos;
  });
}

}  // namespace

std::string icon_for(std::string_view name, std::string_view kind) {
  for (const Likeness& likeness : by_name) {
    if (fits(likeness, name)) return std::string{likeness.icon};
  }
  for (const Likeness& likeness : by_kind) {
    if (likeness.words == kind) return std::string{likeness.icon};
  }
  return std::string{plain_icon};
}

std::vector<std::string> creature_icons() {
  std::vector<std::string> icons{std::string{plain_icon}};
  for (const Likeness& likeness : by_name) icons.emplace_back(likeness.icon);
  for (const Likeness& likeness : by_kind) icons.emplace_back(likeness.icon);
  return icons;
}

}  // namespace earshot::content
