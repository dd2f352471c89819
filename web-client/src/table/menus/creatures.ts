import { actOf } from '../../fight/aiming.svelte';
import { mounting, runErrand, wouldMount } from '../../fight/errand';
import { isRare, riding } from '../../fight/offers';
import { riderOf } from '../../fight/riding';
import { takeOffer } from '../../fight/taking';
import { fighters, packsOf } from '../../fight/turns';
import { numbered } from '../../protocol/collections';
import type { Handle } from '../../protocol/generated';
import { borneBy, levelsOpenTo } from '../../rules/conditions';
import { judgementsOn, verdictsOf } from '../../rules/judging';
import type { Desk } from '../desk.svelte';
import { nameOf } from '../naming';
import { secretsOf } from '../secrets';
import { sender, sheetItem, type MenuGroup, type MenuItem } from './items';
import { handlingMenu } from './tabletop';

/** What the commanded creature can do about another, and the DM about the two. */
export function pairMenu(desk: Desk, target: Handle): MenuGroup[] {
  const [viewer] = desk.board.commanded;
  const token = viewer === undefined ? undefined : desk.store.view.tokens[viewer];
  if (viewer === undefined || viewer === target || !token?.sheet) return [];
  const aimed = desk.board.actions
    .offersTo(viewer)
    .filter((offer) => {
      const { aim, kind, action, barred } = offer;
      return (
        (kind === 'attack' && aim === 'foe' && !barred && !isRare(offer)) || action === 'point-out'
      );
    })
    .map((offer) => {
      const actors = desk.board.commanded.filter((each) => each !== target);
      const act = { ...actOf(actors, offer, {}), target };
      return { label: offer.label, run: () => void desk.board.actions.send(act) };
    });
  const errand = wouldMount(desk.board, viewer, target) && mounting(desk.board, target);
  if (errand)
    aimed.unshift({
      label: errand.label,
      run: () => void runErrand(desk.board, viewer, errand, {}),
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

/** What a rider can do about its mount, on the token of either. */
function ridingMenu(desk: Desk, creature: Handle): MenuGroup {
  const rider = riderOf(desk.store.view, creature) ?? creature;
  const offers = desk.store.view.tokens[rider]?.mounted ? desk.board.actions.offersTo(rider) : [];
  const items = offers
    .filter(({ action }) => riding.includes(action))
    .map((offer) => ({ label: offer.label, run: () => void takeOffer(desk, [rider], offer) }));
  return { heading: 'In the saddle', items };
}

function fightMenu(desk: Desk, creature: Handle): MenuGroup {
  const { board, store } = desk;
  if (!store.isDm) return { items: [] };
  const item = sender(desk);
  const creatures = board.groupOf(creature);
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

function judgementMenus({ board, session, store }: Desk, creature: Handle): MenuGroup[] {
  if (!store.isDm) return [];
  const creatures = board.groupOf(creature);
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
  const show = sheetItem(desk, 'Show the sheet', () => desk.board.select([creature]));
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

function secretsMenu(desk: Desk, creature: Handle): MenuGroup {
  const { board, store } = desk;
  if (!store.isDm) return { items: [] };
  const creatures = board.groupOf(creature);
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

export function creatureMenus(desk: Desk, creature: Handle): MenuGroup[] {
  return [
    ridingMenu(desk, creature),
    ...pairMenu(desk, creature),
    fightMenu(desk, creature),
    ...levelMenus(desk, creature),
    ...judgementMenus(desk, creature),
    { items: tokenMenu(desk, creature) },
    secretsMenu(desk, creature),
  ];
}
