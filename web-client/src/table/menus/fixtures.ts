// The menus of hazards and containers.

import { footingOf } from '../../fight/riding';
import { readyState } from '../../fixtures/furnishing.svelte';
import { nearestTo, tamper } from '../../fixtures/handling';
import { isSpill, isUnfound } from '../../fixtures/looks';
import { furnishings, isBody, isOn } from '../../fixtures/placement';
import { showLoot } from '../../party/showing';
import type * as wire from '../../protocol/generated';
import { spotOf } from '../../protocol/geometry';
import type { Desk } from '../desk.svelte';
import { nameOf } from '../naming';
import { sender, sheetItem, type MenuGroup, type MenuItem } from './items';

/** Who works on which door or fixture. */
type Work = Pick<wire.Tamper, 'creature' | 'door' | 'fixture'>;

/** A longer list would outgrow a phone. */
const mostListed = 8;

function tampering({ board }: Desk, work: Work) {
  return (label: string, way: wire.Tampering): MenuItem => {
    return { label, run: () => void tamper(board, { ...work, way }) };
  };
}

export function lockItems(desk: Desk, work: Work): MenuItem[] {
  const item = tampering(desk, work);
  return [item('Pick the lock', 'picked'), item('Force it', 'forced'), item('Break it', 'struck')];
}

export function doneBy({ store }: Desk, creature: wire.Handle, items: MenuItem[]): MenuGroup {
  const token = store.view.tokens[creature];
  return { heading: token && `As ${nameOf(token)}`, items };
}

function hazardItems(desk: Desk, work: Work, look: wire.Hazard): MenuItem[] {
  const item = tampering(desk, work);
  const remove = item(isSpill(look) ? 'Clear it away' : 'Disarm it', 'disarmed');
  if (look.state === 'unlit') return [item('Light it', 'lit'), remove];
  return look.state === 'armed' ? [remove] : [];
}

function pileItems(desk: Desk, { creature, fixture }: Work, names: string[]): MenuItem[] {
  const take = (label: string, item?: string) =>
    sender(desk)(label, {
      type: 'move-goods',
      from: { kind: 'pile', handle: fixture },
      to: { kind: 'creature', handle: creature },
      item,
    });
  const each = names.slice(0, mostListed).map((name) => take(`Pick up ${name}`, name));
  return names.length === 1 ? each : [...each, take('Pick up everything')];
}

/** A player cannot tell a locked chest from another, and may try its lock either way. */
function containerItems(desk: Desk, work: Work, { kind, name }: wire.Container, locked: boolean) {
  const { isDm, view } = desk.store;
  if (isDm) return locked ? lockItems(desk, work) : [];
  const isShown = Object.values(view.loot).some((loot) => loot.name === name);
  return [
    ...(isShown ? [{ label: 'Show the loot', run: () => showLoot(desk) }] : []),
    tampering(desk, work)(kind === 'body' ? 'Search the body' : 'Look inside', 'opened'),
    ...(kind === 'chest' ? lockItems(desk, work) : []),
  ];
}

/** What a creature can do to a fixture. */
export function deedsOn(desk: Desk, fixture: wire.Handle, creature: wire.Handle): MenuItem[] {
  const { look, lock } = desk.store.view.fixtures[fixture] ?? {};
  const work = { creature, fixture };
  if (look?.type === 'hazard') return hazardItems(desk, work, look);
  if (look?.type !== 'container') return [];
  if (look.items?.length) return pileItems(desk, work, look.items);
  return containerItems(desk, work, look, !!lock);
}

/** What the DM can make of a fixture, short of editing it. */
export function rulingsOn(desk: Desk, fixture: wire.Handle): MenuItem[] {
  const { view, isDm } = desk.store;
  const info = view.fixtures[fixture];
  if (!isDm || !info) return [];
  const { look, trap } = info;
  const item = sender(desk);
  const edit = (label: string, change: Partial<wire.EditFixture>) =>
    item(label, { ...change, type: 'edit-fixture', fixture });

  if (look.type === 'container' && !look.items?.length) {
    const open = view.loot[fixture]?.open;
    return [
      { label: look.kind === 'body' ? 'Loot' : 'Contents', run: () => showLoot(desk, fixture) },
      edit(open ? 'Close' : 'Open to the party', { open: !open }),
    ];
  }
  if (look.type !== 'hazard' || !trap) return [];
  const creatures = desk.board.commanded;
  const strikes = look.state === 'armed' || look.state === 'burning';
  const isSpent = look.state === 'sprung' || look.state === 'disarmed';
  return [
    isUnfound(info) && edit('Reveal it to the party', { reveal: true }),
    strikes && item('Spring it', { type: 'spring-trap', fixture }),
    strikes &&
      creatures.length > 0 &&
      item('Spring it on the selection', { type: 'spring-trap', fixture, creatures }),
    isSpent && edit('Re-arm it', { look: { ...look, state: readyState(trap) } }),
  ].filter((each) => each !== false);
}

function editingItems(desk: Desk, fixture: wire.Handle): MenuItem[] {
  if (!desk.store.isDm || isBody(desk.store.view.fixtures[fixture])) return [];
  return [sheetItem(desk, 'Edit it', () => desk.board.selectFixture(fixture))];
}

function deedsOfNearest(desk: Desk, fixture: wire.Handle, info: wire.FixtureInfo): MenuGroup {
  const creature = nearestTo(desk.board, spotOf(info.at));
  if (creature === undefined) return { items: [] };
  return doneBy(desk, creature, deedsOn(desk, fixture, creature));
}

const headingOf = ({ look }: wire.FixtureInfo) => ('name' in look ? look.name : undefined);

export function fixtureMenus(desk: Desk, fixture: wire.Handle): MenuGroup[] {
  const info = desk.store.view.fixtures[fixture];
  if (!info) return [];
  const deeds = deedsOfNearest(desk, fixture, info);
  if (!desk.store.isDm) return [{ ...deeds, heading: headingOf(info) }];
  const remove = isBody(info) ? [] : [sender(desk)('Remove', { type: 'remove-fixture', fixture })];
  const items = [...rulingsOn(desk, fixture), ...editingItems(desk, fixture), ...remove];
  return [{ heading: headingOf(info), items }, deeds];
}

/** A token hides what it stands on, and its own body once it is dead, so its menu has them. */
export function underfootMenus(desk: Desk, creature: wire.Handle): MenuGroup[] {
  const { view } = desk.store;
  const place = footingOf(view, creature);
  return furnishings(view.fixtures)
    .filter(([, info]) => place && isOn(place, info))
    .map(([fixture, info]) => ({
      heading: headingOf(info),
      items: [
        ...rulingsOn(desk, fixture),
        ...deedsOfNearest(desk, fixture, info).items,
        ...editingItems(desk, fixture),
      ],
    }));
}
