import { actOf } from '../fight/aiming.svelte';
import { fighters, packsOf } from '../fight/turns';
import { numbered } from '../protocol/collections';
import type { Command, DoorState, Handle } from '../protocol/generated';
import { squareAt, type Spot } from '../protocol/geometry';
import { borneBy, levelsOpenTo } from '../rules/conditions';
import { judgementsOn, verdictsOf } from '../rules/judging';
import { uselessness } from '../tools/catalogue';
import type { Thing } from '../tools/things';
import type { Desk } from './desk.svelte';
import {
  drawingMenu,
  handlingMenu,
  pastingMenu,
  pinningItem,
  pointingMenu,
  spotOfCreature,
} from './map-menus';
import { nameOf } from './naming';
import { secretsOf } from './secrets';

export interface MenuItem {
  label: string;
  /** Of the choices in a row, the one that holds now. */
  current?: boolean;
  run(): void;
}

export interface MenuGroup {
  heading?: string;
  items: MenuItem[];
  /** Its items are the choices of one thing, and lie in a row. */
  inRow?: boolean;
}

function sender({ session }: Desk) {
  return (label: string, command: Command): MenuItem => {
    return { label, run: () => void session.send(command) };
  };
}

function doorMenu(desk: Desk, door: Handle): MenuItem[] {
  const set = (label: string, state: DoorState) => {
    return sender(desk)(label, { type: 'set-door', door, state });
  };
  const state = desk.store.view.doors[door]?.state;
  const swing = state === 'open' ? set('Close', 'closed') : set('Open', 'open');
  if (!desk.store.isDm) return [swing];
  const bolt = state === 'locked' ? set('Unlock', 'closed') : set('Lock', 'locked');
  return [swing, bolt, ...secrecyMenu(desk, door)];
}

function secrecyMenu(desk: Desk, door: Handle): MenuItem[] {
  const item = sender(desk);
  const { secret, dc } = desk.store.view.doors[door] ?? {};
  if (!secret) return [item('Make it secret', { type: 'edit-door', door, secret: true })];
  return [
    item('Reveal it to the party', { type: 'reveal-door', door }),
    { label: `Change DC ${dc}…`, run: () => (desk.dialog = { name: 'secret-door', door }) },
    item('Make it ordinary', { type: 'edit-door', door, secret: false }),
  ];
}

/** What the commanded creature can do about another, and the DM about the two. */
function pairMenu(desk: Desk, target: Handle): MenuGroup[] {
  const [viewer] = desk.board.commanded;
  const token = viewer === undefined ? undefined : desk.store.view.tokens[viewer];
  if (viewer === undefined || viewer === target || !token?.sheet) return [];
  const aimed = desk.board
    .offersTo(viewer)
    .filter(({ aim, kind, action, barred }) => {
      return (kind === 'attack' && aim === 'foe' && !barred) || action === 'point-out';
    })
    .map((offer) => {
      const actors = desk.board.commanded.filter((each) => each !== target);
      const act = { ...actOf(actors, offer, {}), target };
      return { label: offer.label, run: () => void desk.board.act(act) };
    });
  const overrule = {
    label: 'Overrule what it perceives…',
    run: () => (desk.dialog = { name: 'overrule', viewer, target }),
  };
  return [
    {
      heading: `As ${nameOf(token)}`,
      items: desk.store.isDm && desk.board.isTactical ? [...aimed, overrule] : aimed,
    },
  ];
}

/** For a creature among those selected, it is about them all. */
function fightMenu(desk: Desk, creature: Handle): MenuGroup {
  const { board, store } = desk;
  if (!store.isDm) return { items: [] };
  const item = sender(desk);
  const creatures = board.commanded.includes(creature) ? board.commanded : [creature];
  const opener = (label: string, name: 'affect' | 'initiative') => {
    return { label, run: () => (desk.dialog = { name, creatures }) };
  };
  const items: MenuItem[] = [opener('Harm or heal…', 'affect')];
  const order = fighters(store.view);
  if (order.includes(creature)) {
    const leave = item('Leave the fight', { type: 'leave-fight', creatures });
    items.push(opener('Set initiative…', 'initiative'), leave);
  } else if (order.length > 0) {
    const newcomers = creatures.filter((each) => !order.includes(each));
    const entrants = packsOf(store.view, newcomers).map((creatures) => ({ creatures }));
    items.push(item('Join the fight', { type: 'roll-initiative', entrants }));
  }
  return { items };
}

function levelMenus(desk: Desk, creature: Handle): MenuGroup[] {
  const { tokens, table } = desk.store.view;
  const token = tokens[creature];
  if (!desk.store.isDm || !token) return [];
  return borneBy(token, table.conditions).map((condition) => ({
    heading: condition.label,
    inRow: true,
    items: levelsOpenTo(condition).map(({ level, label }) => ({
      ...sender(desk)(label, {
        type: 'edit-creature',
        creature,
        edit: { levels: { [condition.id]: level } },
      }),
      current: level === condition.level,
    })),
  }));
}

/** For a creature among those selected, they are about them all. */
function judgementMenus({ board, session, store }: Desk, creature: Handle): MenuGroup[] {
  if (!store.isDm) return [];
  const creatures = board.commanded.includes(creature) ? board.commanded : [creature];
  return judgementsOn(store.view.table, 'creatures').map((judgement) => {
    const items = verdictsOf(session, judgement, creatures);
    return judgement.choices?.length ? { heading: judgement.label, inRow: true, items } : { items };
  });
}

/** Offers a free character to each player who has none. */
function givingMenu(desk: Desk, creature: Handle): MenuItem[] {
  const { seats, tokens } = desk.store.view;
  const token = tokens[creature];
  if (token?.side !== 'party' || token.holder !== undefined) return [];
  const holders = Object.values(tokens).map(({ holder }) => holder);
  return numbered(seats)
    .filter(([seat, { role }]) => role === 'player' && !holders.includes(seat))
    .map(([seat, { name }]) =>
      sender(desk)(`Give to ${name}`, { type: 'give-creature', creature, seat }),
    );
}

function tokenMenu(desk: Desk, creature: Handle): MenuItem[] {
  const sheet = desk.store.view.tokens[creature]?.sheet;
  if (!sheet) return [];
  const item = sender(desk);
  const run = () => {
    desk.board.select([creature]);
    desk.panel = 'sheet';
  };
  const show = { label: 'Show the sheet', run };
  if (!desk.store.isDm) return [show, ...handlingMenu(desk, creature)];
  return [
    show,
    ...handlingMenu(desk, creature),
    { label: 'View as this creature', run: () => void desk.session.viewAs({ creature }) },
    { label: 'Transform…', run: () => (desk.dialog = { name: 'transform', creature }) },
    ...givingMenu(desk, creature),
    item('Remove', { type: 'remove-creature', creature }),
  ];
}

/** For a creature among those selected, it is about them all. */
function secretsMenu(desk: Desk, creature: Handle): MenuGroup {
  const { board, store } = desk;
  if (!store.isDm) return { items: [] };
  const creatures = board.commanded.includes(creature) ? board.commanded : [creature];
  const items = secretsOf(desk, creatures).map(({ verb, run }) => ({ label: verb, run }));
  if (!store.isSimple && store.view.tokens[creature]?.side !== 'party') {
    const run = () => {
      board.select([creature]);
      board.shading = 'hiding-places';
    };
    items.push({ label: 'Show its hiding places', run });
  }
  return {
    heading: creatures.length > 1 ? `Secrets of all ${creatures.length}` : 'Secrets',
    items,
  };
}

function lightMenu(desk: Desk, light: Handle): MenuItem[] {
  const item = sender(desk);
  const lit = desk.store.view.lights[light]?.lit;
  const edit = () => {
    desk.board.selectLight(light);
    desk.panel = 'sheet';
  };
  return [
    { label: 'Edit the light', run: edit },
    item(lit ? 'Put out' : 'Light', { type: 'edit-light', light, lit: !lit }),
    item('Remove', { type: 'remove-light', light }),
  ];
}

function areaMenu(desk: Desk, area: Handle): MenuItem[] {
  const edit = () => {
    desk.board.selectArea(area);
    desk.panel = 'sheet';
  };
  return [
    { label: 'Edit the area', run: edit },
    sender(desk)('Remove', { type: 'remove-area', area }),
  ];
}

function markerMenu(desk: Desk, marker: Handle): MenuItem[] {
  if (desk.store.view.markers[marker]?.kind === 'located') return [];
  return [sender(desk)('Dismiss the marker', { type: 'dismiss-marker', marker })];
}

function groundMenu(desk: Desk, at: Spot): MenuItem[] {
  const { scene, isDm } = desk.store;
  if (!isDm || scene === undefined) return [];
  const item = sender(desk);
  const { drafts } = desk.toolbox;
  const offers = (tool: 'light' | 'noise') => !uselessness(desk.board, tool);
  return [
    item(`Place ${drafts.creature.name} here`, drafts.placeCreature(scene, at)),
    ...pastingMenu(desk, at),
    ...(offers('light') ? [item('Place a light here', drafts.placeLight(scene, at))] : []),
    ...(offers('noise') ? [item('Make a noise here', drafts.makeNoise(scene, at))] : []),
    pinningItem(desk, at),
    item('Bring the party here', { type: 'bring-party', scene, to: squareAt(at) }),
  ];
}

function groupsFor(desk: Desk, at: Spot, thing?: Thing): MenuGroup[] {
  if (!thing) return [pointingMenu(desk, at), { items: groundMenu(desk, at) }];
  const { kind, handle } = thing;
  switch (kind) {
    case 'door':
      return [{ items: doorMenu(desk, handle) }, pointingMenu(desk, at)];
    case 'token':
      return [
        ...pairMenu(desk, handle),
        fightMenu(desk, handle),
        ...levelMenus(desk, handle),
        ...judgementMenus(desk, handle),
        { items: tokenMenu(desk, handle) },
        secretsMenu(desk, handle),
        pointingMenu(desk, spotOfCreature(desk, handle, at)),
      ];
    case 'light':
      return [{ items: lightMenu(desk, handle) }];
    case 'marker':
      return [
        ...pairMenu(desk, handle),
        { items: markerMenu(desk, handle) },
        pointingMenu(desk, at),
      ];
    case 'drawing':
      return [{ items: drawingMenu(desk, handle) }];
    case 'area':
      return [{ items: areaMenu(desk, handle) }];
  }
}

export function menuFor(desk: Desk, at: Spot, thing?: Thing): MenuGroup[] {
  if (desk.store.onlyWatches) return [];
  return groupsFor(desk, at, thing).filter(({ items }) => items.length > 0);
}
