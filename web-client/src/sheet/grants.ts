import type { CharacterClass, Feature, FullSheet, Offer, Statistics } from '../protocol/generated';

/** What its class has given it by its level, for one that is not on a map yet. */
export function classFeatures(statistics: Statistics, classes: CharacterClass[]): Feature[] {
  const { character_class, level = 1 } = statistics;
  const { grants = [] } = classes.find(({ id }) => id === character_class) ?? {};
  return grants.flatMap((grant) => (grant.level <= level && grant.feature) || []);
}

export function levelUpOf(sheet: FullSheet | undefined): Offer | undefined {
  return sheet?.offers.find(({ action }) => action === 'level-up');
}
