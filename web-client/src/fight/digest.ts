import type { Fact } from '../protocol/generated';

/** The number after a name, as in "Goblin 5". */
const copyNumber = /(?<=\p{Lu}\p{Ll}+) \d+/gu;

const isDamageRoll = ({ roll }: Fact) => roll?.terms.every(({ sides }) => sides !== 20);

/** A long account in brief: without its dice, and with what befell several copies told once. */
export function digestOf(facts: Fact[]): { fact: Fact; times: number }[] {
  const alike = new Map<string, { fact: Fact; times: number }>();
  for (const { text, hit_points } of facts.filter((fact, index) => !index || !isDamageRoll(fact))) {
    const common = text.replace(copyNumber, '');
    const times = (alike.get(common)?.times ?? 0) + 1;
    alike.set(common, { fact: { text: times > 1 ? common : text, hit_points }, times });
  }
  return [...alike.values()];
}
