#include "engine/dice/pool.hpp"

#include <algorithm>
#include <vector>

namespace earshot::dice {
namespace {

using protocol::Die;
using protocol::DieFate;

bool counts(const Die& die) {
  return die.fate == DieFate::kept || die.fate == DieFate::exploded;
}

bool is_rerolled(const Pool& pool, int face, bool follows_reroll) {
  if (!pool.reroll || (follows_reroll && !pool.reroll->repeats)) return false;
  return pool.reroll->lowest <= face && face <= pool.reroll->highest;
}

Die judge(const Pool& pool, int face, bool follows_reroll) {
  if (is_rerolled(pool, face, follows_reroll)) return {.face = face, .fate = DieFate::rerolled};

  Die die{.face = face};
  if (pool.explodes && face == pool.sides) die.fate = DieFate::exploded;
  if (pool.minimum && face < *pool.minimum) die.counts_as = pool.minimum;
  return die;
}

void drop_unselected(std::vector<Die>& dice, const Selection& selection) {
  std::vector<Die*> ranked;
  for (Die& die : dice) {
    if (counts(die)) ranked.push_back(&die);
  }
  std::ranges::stable_sort(ranked, [&](const Die* a, const Die* b) {
    return selection.end == Selection::End::highest ? a->face > b->face : a->face < b->face;
  });

  for (int rank = 0; Die * die : ranked) {
    const bool is_named = rank++ < selection.count;
    if (is_named == (selection.verb == Selection::Verb::drop)) die->fate = DieFate::dropped;
  }
}

}  // namespace

Result<protocol::DiceTerm> PoolRoller::roll(const Pool& pool) {
  protocol::DiceTerm term{.notation = pool.notation, .sides = pool.sides, .label = pool.label};

  for (int settled = 0; settled < pool.count;) {
    const bool follows_reroll = !term.dice.empty() && term.dice.back().fate == DieFate::rerolled;
    term.dice.push_back(judge(pool, (*die_)(pool.sides), follows_reroll));
    if (term.dice.back().fate == DieFate::kept) {
      ++settled;
    } else if (++extra_dice_ > most_extra_dice) {
      return refuse("\"{}\" went past the {} extra dice that rerolls and explosions may add.",
                    pool.notation, most_extra_dice);
    }
  }

  if (pool.selection) drop_unselected(term.dice, *pool.selection);
  return term;
}

std::int64_t total_of(const protocol::DiceTerm& term) {
  std::int64_t total = 0;
  for (const Die& die : term.dice) {
    if (counts(die)) total += die.counts_as.value_or(die.face);
  }
  return total;
}

}  // namespace earshot::dice
