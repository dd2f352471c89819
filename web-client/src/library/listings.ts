// The SRD's monsters, the ready characters and the table's own entries, as one list.

import { numbered } from '../protocol/collections';
import type * as wire from '../protocol/generated';
import { sizes } from '../protocol/words';
import { search } from '../sheet/search';
import { lineage } from '../sheet/summaries';

export type Source =
  | { shelf: 'monsters'; id: string }
  | { shelf: 'characters'; block: wire.StatBlock }
  | { shelf: 'own'; entry: wire.Handle };

export interface Listing {
  key: string;
  source: Source;
  name: string;
  icon: string;
  size: wire.Size;
  subtitle: string;
  challenge?: string;
  /** It joins the party, and alone. */
  hero: boolean;
}

function summarised({ name, icon, size, kind, challenge }: wire.BlockSummary) {
  return { name, icon, size, challenge, subtitle: `${sizes[size]} ${kind}`, hero: false };
}

const byName = (a: Listing, b: Listing) => a.name.localeCompare(b.name);

export function shipped({ monsters, characters }: wire.Compendium): Listing[] {
  const ready = characters.map((block): Listing => {
    const { name, icon, size, statistics } = block;
    const source = { shelf: 'characters', block } as const;
    return { key: name, source, name, icon, size, subtitle: lineage(size, statistics), hero: true };
  });
  const beasts = Object.entries(monsters).map(([id, summary]): Listing => {
    return { key: id, source: { shelf: 'monsters', id }, ...summarised(summary) };
  });
  return [...beasts.sort(byName), ...ready];
}

export function listingOf(entry: wire.Handle, summary: wire.BlockSummary) {
  return { key: `#${entry}`, source: { shelf: 'own', entry } as const, ...summarised(summary) };
}

/** Players' characters come first. */
export function ownListings({ library, seats }: Pick<wire.View, 'library' | 'seats'>): Listing[] {
  return numbered(library)
    .map(([entry, { summary, owner }]): Listing => {
      const listing = listingOf(entry, summary);
      const player = owner === undefined ? undefined : seats[owner];
      if (player?.role !== 'player') return listing;
      return { ...listing, subtitle: `${player.name}’s character`, hero: true };
    })
    .sort((a, b) => Number(b.hero) - Number(a.hero) || byName(a, b));
}

/** By name, size and type; and by challenge rating, as in "undead cr 2" or "1/4". */
export function matching<Each extends Listing>(listings: Each[], query: string): Each[] {
  const rating = /\bcr\s*(\d+(?:\/\d)?)|\b(1\/[248])/i;
  const [, whole, fraction] = rating.exec(query) ?? [];
  const sought = whole ?? fraction;
  const rated = listings.filter(({ challenge }) => !sought || challenge === sought);
  return search(rated, query.replace(rating, ''), ({ subtitle }) => subtitle);
}
