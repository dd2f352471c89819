#include "rulesets/content/prose/outcome.hpp"

#include <utility>

#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

// Each rule takes the words that it understands out of a sentence. What is left at the end, other
// than joining words, is for the DM.

namespace earshot::prose {
namespace {

constexpr int rounds_in_minute = 10;

/// "7 (2d6) fire damage", "2d6 fire damage" or "1 fire damage".
const Pattern& damage_phrase() {
  return R"((?:(?:\b\d+ ?)?\( ?(<dice>) ?\)|(<dice>)|(?<![\w(+-])(?<![+-] )(\d+)) ?)"
         R"((?:points? of )?(?:magical )?(?:(<damage>)\b(?: damage)?|damage))"_re;
}

Damage damage_of(const Match& phrase) {
  return {formula_from(phrase[1] + phrase[2] + phrase[3]), named<DamageType>(phrase[4])};
}

bool is_only_joining(std::string_view words) {
  return !R"(\b(?!(?:a|an|the|it|its|is|be|becomes?|and|or|also|then|that|target|creature|takes?|)"
          R"(taking|must|makes?|succeed|on|can|plus|magically|in|addition|has|subjected|to|)"
          R"(following|effect)\b)\w)"_re.is_in(words);
}

class OutcomeReader {
 public:
  explicit OutcomeReader(const std::string& name) : lasting_{.name = name} {}

  void read(std::string sentence) {
    words_ = std::move(sentence);
    const bool first = std::exchange(first_, false);
    if (take_success() || take_escape()) return;
    take_condition();
    take_ending();
    if (!outcome_.conditional && (first || is_about_target())) {
      take_lingering_damage();
      if (first) take_damage();
      if (take_proviso()) take_states();
    }
    if (!is_only_joining(words_)) outcome_.whole = false;
  }

  Outcome finish() && {
    if (modifiers_ != Modifiers{}) lasting_.modifiers = modifiers_;
    if (marks_ || !lasting_.conditions.empty() || lasting_.modifiers || lasting_.lingering_damage)
      outcome_.impact.influence = std::move(lasting_);
    return std::move(outcome_);
  }

 private:
  std::optional<Match> take(const Pattern& pattern) { return pattern.take(words_); }

  bool is_about_target() const {
    return R"(^ *(?:(?:the|an?|that) (?:\w+ )?(?:target|creature)\b(?! reduced| that| killed| slain)|it |until th(?:is|e) \w+ ends|)"
           R"(while \w+|in addition|until a \w+ takes an action|at the start of each))"_re.is_in(
               words_);
  }

  /// Whether the whole sentence is about a successful save.
  bool take_success() {
    if (take(
            R"(\b(?:or|and) (?:takes? )?half\b[\w ]{0,30}? on a success(?:ful \w+(?: throw)?)?)"_re))
      outcome_.halves = true;
    if (!R"(^(?:on a success|success:|if (?:the|its) sav[\w ]+ (?:is successful|succeeds)|)"
         R"([\w ]{0,20}(?:that|who) succeeds))"_re.is_in(words_)) {
      return false;
    }
    if (R"(\bhalf\b)"_re.is_in(words_)) {
      outcome_.halves = true;
    } else if (!"effect ends"_re.is_in(words_)) {
      outcome_.whole = false;
    }
    return true;
  }

  bool take_escape() {
    const auto check = R"(DC (\d+) Str(?:ength)?(?: \(Athletics\))? check)"_re.find(words_);
    if (!check || lasting_.conditions.empty() || damage_phrase().is_in(words_)) return false;
    if (!lasting_.escape_dc) lasting_.escape_dc = check->number(1);
    return true;
  }

  /// The rules can judge a target's size and kind. Any other "if" ends the reading.
  void take_condition() {
    if (take(R"(^if (?:(?:the target|it) is a creature(?: or a flammable object)?|)"
             R"(the attack hits)(?:,| (?=it |the target )))"_re)) {
      return;
    }
    if (const auto limit = take(
            R"(^if (?:the target|it) is (?:an? )?(?:(<size>) or smaller ?)?(?:creature ?)?)"
            R"((<kind>|(?:other than|that isn't) [\w ]{1,40}?)?(?:,| (?=it |the target )))"_re)) {
      if (limit->has(1)) outcome_.largest = named<Size>((*limit)[1]);
      if (limit->has(2)) outcome_.whom = (*limit)[2];
    } else if (const auto time =
                   take(R"(^after (\d\d?) minutes?,? it succeeds automatically)"_re)) {
      lasting_.rounds = time->number(1) * rounds_in_minute;
    } else if (R"(^(?:if|when|whenever|each time|every|otherwise|after|instead|on a fail\w+|)"
               R"((?:\w+ ){0,2}(?:failures?|miss)[\w ]{0,16}:)(?!\w))"_re.is_in(words_)) {
      outcome_.conditional = true;
    }
  }

  void take_ending() {
    if (take(
            R"((?:(?<=^)(?:the|an?) \w+ (?:target|creature) )?(?:can |must )?repeats? (?:the|its|this) )"
            R"(sav(?:e|ing throw) (?:at the end of|on) (?:each of its turns|its next turn))"
            R"((?: if it is still \w+)?)"_re)) {
      lasting_.save_ends = true;
      take(R"(ending the [\w ]{1,40} on a success)"_re);
    }
    if (outcome_.conditional) return;
    if (take(
            R"(^(?:th(?:is|e) (?:effect|condition) ends|the target wakes)[\w ]{0,30} if [\w ]{1,15} )"
            R"(takes (?:any )?damage)"_re)) {
      lasting_.ends_when.insert(Occurrence::is_harmed);
    }
    if (take(R"(^(?:this|these|the) effects? lasts?(?= for \d))"_re)) take_duration();
  }

  void take_lingering_damage() {
    const auto moment =
        R"(at the (start|end) of each of (its|the target's|the [\w' -]{1,30}?) turns)"_re.find(
            words_);
    if (!moment) return;
    // It is the last damage before those words, or else the first after them.
    const auto phrases = damage_phrase().find_all(words_);
    auto phrase = std::ranges::find(phrases, moment->start - 1, &Match::end);
    if (phrase == phrases.end()) {
      phrase = std::ranges::find_if(phrases, [&](const Match& m) { return m.start > moment->end; });
    }
    if (phrase == phrases.end()) return;

    lasting_.lingering_damage = damage_of(*phrase);
    lasting_.tick = tick_of((*moment)[1], (*moment)[2]);
    const std::size_t start = std::min(phrase->start, moment->start);
    words_.replace(start, std::max(phrase->end, moment->end) - start, " ");
  }

  /// The first damage, and whatever is added to it without an "if". An alternative is left.
  void take_damage() {
    std::string left;
    bool first = true;
    while (const auto phrase = damage_phrase().find(words_)) {
      const std::string before = words_.substr(0, phrase->start);
      words_.erase(0, phrase->end);
      const bool added =
          R"(\b(?:plus|and)(?: takes?)?(?: an (?:extra|additional))? $)"_re.is_in(before);
      const bool qualified =
          R"(^ (?:if|when|while|against|to|for (?:each|every)|per)\b)"_re.is_in(words_);
      if (first || (added && !qualified)) {
        outcome_.impact.damage.push_back(damage_of(*phrase));
        if (!phrase->has(4)) outcome_.whole = false;
        left += before;
      } else {
        outcome_.whole = false;
        take(R"(^[^,]*?(?=,| plus | and the target|$))"_re);
      }
      first = false;
    }
    words_.insert(0, left);
  }

  /// False if the rest of the sentence hangs on something that only the DM can judge.
  bool take_proviso() {
    if (const auto proviso = take(
            R"(\bif (?:the \w+ isn't already|it is (?:an? )?(?:creature|(<size>) or smaller))([^,]*))"_re)) {
      if (proviso->has(1)) outcome_.largest = named<Size>((*proviso)[1]);
      outcome_.whole = outcome_.whole && is_only_joining((*proviso)[2]);
    }
    return !R"(\bif\b)"_re.is_in(words_);
  }

  void take_states() {
    take(R"(^ *(?:until th(?:is|e) \w+ ends|while <condition>(?: in this way)?))"_re);
    if (take(R"(\b(?:immun\w+ to|isn't|until it is|that is|against being)\b[^,]*)"_re))
      outcome_.whole = false;
    const Influence before = lasting_;
    const Modifiers modified = modifiers_;
    const bool marked = R"(\b(?:(?:be|is|becomes?) (?:magically )?(?:cursed|diseased|possessed)|)"
                        R"(contracts? a disease))"_re.is_in(words_);
    marks_ = marks_ || marked;

    take_conditions();
    take_hindrances();
    if (const auto push = take(R"(\b(?:pushed|flung) (?:back )?(?:up )?(?:to )?(\d+) feet)"
                               R"((?: straight)?(?: away)?(?: from the \w+)?)"_re)) {
      outcome_.impact.push = Feet{push->number(1)};
    }
    if (marked || lasting_ != before || modifiers_ != modified) take_duration();
  }

  void take_conditions() {
    while (const auto list =
               take(R"((?:^ *|\b(?:be|is|are|becomes?|falls?|knocked|ha(?:s|ve) the|and) ))"
                    R"((?:also |magically )?(<condition>(?:,? (?:and )?<condition>){0,5})\b)"
                    R"((?! (?:creature|target))(?: conditions?)?)"_re)) {
      for (const std::string& condition : conditions_in((*list)[1]))
        (condition == "prone" ? outcome_.impact.conditions : lasting_.conditions).insert(condition);
    }
    if (!lasting_.conditions.contains("grappled")) return;
    lasting_.name = "Grappled";
    modifiers_.effects.insert(Effect::held);
    if (const auto escape = take(R"(\(escape DC (\d+)\))"_re))
      lasting_.escape_dc = escape->number(1);
    take("until th(?:is|e) grapple ends"_re);
  }

  void take_hindrances() {
    auto& effects = modifiers_.effects;
    if (take("can't regain (?:hit points|hp)"_re)) effects.insert(Effect::no_healing);
    if (take("can't (?:take|use) reactions"_re)) effects.insert(Effect::no_reactions);
    if (take(R"(speed is (?:reduced to )?0\b)"_re)) effects.insert(Effect::immobile);
    if (take("speed is halved, and it can't make more than one attack on its turn"_re))
      effects.insert(Effect::slowed);

    words_ = "(<ability>)-based D20 tests"_re.replace(
        words_, "$1 attack rolls, $1 checks, $1 saving throws");
    const auto rolls = take(
        R"(\bha(?:s|ve) disadvantage on ((?:(?:all |<ability>(?:-based)? |ability )*)"
        R"((?:attack rolls|checks|saving throws)(?! against| made| that),? ?(?:and )?){1,4}))"_re);
    if (!rolls) return;
    for (const Match& roll :
         R"((?:(<ability>)(?:-based)? )?(?:ability )?(attack|check|sav))"_re.find_all(
             (*rolls)[1])) {
      const std::string what = lower(roll[2]) == "sav" ? "save" : roll[2];
      if (const auto matter = named<Matter>(roll[1] + ' ' + what))
        modifiers_.disadvantage.insert(*matter);
    }
  }

  void take_duration() {
    if (lasting_.rounds) return;
    if (const auto turn =
            take(R"(until the (start|end) of (its|the [\w' -]{1,30}?)(?: next)? turn)"_re)) {
      lasting_.rounds = 1;
      lasting_.tick = tick_of((*turn)[1], (*turn)[2]);
    } else if (const auto time = take(R"(\bfor (\d{1,3}|<count>) (round|minute|hour|day)s?)"_re)) {
      static const std::map<std::string, int> rounds_in{{"round", 1},
                                                        {"minute", rounds_in_minute},
                                                        {"hour", 60 * rounds_in_minute},
                                                        {"day", 24 * 60 * rounds_in_minute}};
      lasting_.rounds = time->number(1) * rounds_in.at(lower((*time)[2]));
    }
  }

  static Tick tick_of(std::string_view moment, std::string_view whose) {
    const bool starts = lower(moment) == "start";
    if ("^(?:its|the target|the creature)"_re.is_in(whose))
      return starts ? Tick::own_turn_starts : Tick::own_turn_ends;
    return starts ? Tick::sources_turn_starts : Tick::sources_turn_ends;
  }

  std::string words_;  ///< What is left of the sentence.
  bool first_ = true;
  bool marks_ = false;  ///< It leaves a curse or the like, which lasts though it does nothing.
  Influence lasting_;
  Modifiers modifiers_;
  Outcome outcome_;
};

}  // namespace

Outcome read_outcome(std::string_view text, const std::string& name) {
  OutcomeReader reader{name};
  for (std::string& sentence : sentences_of(text)) reader.read(std::move(sentence));
  return std::move(reader).finish();
}

std::string formula_from(std::string_view dice) {
  return R"( |\+ ?0$)"_re.replace(lower(dice), "");
}

}  // namespace earshot::prose
