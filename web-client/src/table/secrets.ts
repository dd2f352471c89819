// What the DM can make secret about some creatures. The tray and the menu both list these.

import type { SymbolName } from '../icons/names';
import type { CreatureEdit, Handle, Sheet } from '../protocol/generated';
import type { Session } from '../store/session.svelte';
import type { Desk } from './desk.svelte';

export interface Secret {
  /** As a switch reads. One that ends in an ellipsis opens a dialog. */
  label: string;
  /** As a menu reads: what choosing it does now. */
  verb: string;
  hint: string;
  icon: SymbolName;
  /** It holds for all of the creatures. */
  on: boolean;
  run(): void;
}

export const hints = {
  veiled: 'No player sees or hears it.',
  silent: 'It makes no noise by being there.',
  idle: 'Until it is seen, players who hear it learn only that something stirs.',
  alone: 'The others no longer always know where it is.',
};

/** One command, so one undo. */
function editAll(session: Session, creatures: Handle[], edit: CreatureEdit) {
  return session.send({ type: 'edit-creatures', creatures, edit });
}

function holdsForAll({ store }: Desk, creatures: Handle[], holds: (sheet: Sheet) => unknown) {
  return creatures.every((creature) => {
    const sheet = store.view.tokens[creature]?.sheet;
    return sheet && holds(sheet);
  });
}

export function toggleVeil(desk: Desk, creatures: Handle[]): void {
  if (creatures.length === 0) return;
  const veiled = !holdsForAll(desk, creatures, (sheet) => sheet.veiled);
  void editAll(desk.session, creatures, { veiled });
}

/** An edit replaces all conditions, so only those who end up with the same share a command. */
function setInvisible({ session, store }: Desk, creatures: Handle[], invisible: boolean): void {
  const alike = new Map<string, { conditions: string[]; group: Handle[] }>();
  for (const creature of creatures) {
    const others =
      store.view.tokens[creature]?.sheet?.conditions.filter((id) => id !== 'invisible') ?? [];
    const conditions = invisible ? [...others, 'invisible'] : others;
    const group = [...(alike.get(conditions.join())?.group ?? []), creature];
    alike.set(conditions.join(), { conditions, group });
  }
  for (const { conditions, group } of alike.values()) void editAll(session, group, { conditions });
}

export function secretsOf(desk: Desk, creatures: Handle[]): Secret[] {
  const { session, store } = desk;
  const tokens = creatures.flatMap((creature) => store.view.tokens[creature] ?? []);
  const all = (holds: (sheet: Sheet) => unknown) => holdsForAll(desk, creatures, holds);
  const inParty = tokens.every(({ side }) => side === 'party');
  const outside = tokens.every(({ side }) => side !== 'party');
  const ruled = !store.isSimple;

  const flag = (
    key: keyof typeof hints,
    icon: SymbolName,
    label: string,
    set: string,
    unset: string,
  ): Secret => {
    const on = all((sheet) => sheet[key]);
    const run = () => void editAll(session, creatures, { [key]: !on });
    return { label, verb: on ? unset : set, hint: hints[key], icon, on, run };
  };
  const invisible = all(({ conditions }) => conditions.includes('invisible'));
  const disguised = all(({ disguise }) => disguise);

  const secrets: (Secret | false)[] = [
    flag('veiled', 'eye-off', 'Veiled', 'Veil', 'Unveil'),
    ruled && {
      label: 'Invisible',
      verb: invisible ? 'Make visible' : 'Make invisible',
      hint: 'It is not seen, but can still be heard.',
      icon: 'ghost',
      on: invisible,
      run: () => setInvisible(desk, creatures, !invisible),
    },
    ruled && flag('silent', 'volume-x', 'Silent', 'Make silent', 'Make audible'),
    ruled &&
      outside &&
      tokens.every(({ holder }) => holder === undefined) &&
      flag('idle', 'bed', 'Idle', 'Make idle', 'Rouse'),
    inParty && flag('alone', 'footprints', 'Gone off alone', 'Send off alone', 'Rejoin the party'),
    ruled && {
      label: 'Hiding…',
      verb: 'Hide with a total…',
      hint: 'Roll its Stealth, or type a total.',
      icon: 'venetian-mask',
      on: all(({ hiding }) => hiding !== undefined),
      run: () => (desk.dialog = { name: 'stealth-total', creatures }),
    },
    outside && {
      label: 'Disguise…',
      verb: disguised ? 'Change the disguise…' : 'Disguise…',
      hint: 'Players take it for somebody else, or for an object.',
      icon: 'drama',
      on: disguised,
      run() {
        const current = tokens[0]?.sheet?.disguise;
        desk.dialog = {
          name: 'disguise',
          current,
          wear: (disguise) => editAll(session, creatures, { disguise }),
        };
      },
    },
    outside && {
      label: 'Shown name…',
      verb: 'Show another name…',
      hint: 'What players call it, in place of its true name.',
      icon: 'tag',
      on: all(({ shown_name }) => shown_name),
      run: () => (desk.dialog = { name: 'shown-name', creatures }),
    },
    outside && {
      label: 'Hand over…',
      verb: 'Hand to a player…',
      hint: 'One player runs it, unknown to the others.',
      icon: 'hand-helping',
      on: tokens.every(({ holder }) => holder !== undefined),
      run: () => (desk.dialog = { name: 'hand-over', creatures }),
    },
  ];
  return secrets.filter((secret) => secret !== false);
}
