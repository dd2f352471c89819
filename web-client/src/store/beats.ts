import type {
  Beat,
  Glow,
  GlowSplice,
  SightChange,
  SightChunk,
  Shift,
  Stroke,
  Token,
  View,
  WallSplice,
} from '../protocol/generated';
import { amendedCells, amendedLetters } from '../protocol/squares';

export const linesKept = 100;

export const emptyView: View = {
  table: {
    name: '',
    ruleset: '',
    options: {},
    light_sources: [],
    conditions: [],
    traits: [],
    paused: false,
    exhaustion: { unit: '', fatal: 0 },
    judgements: [],
    surprises: [],
    edition: 0,
  },
  seats: {},
  scenes: {},
  tokens: {},
  prompts: {},
  library: {},
  log: {},
  handouts: {},
  calendar: { minutes: 0, fare: 'provided' },
  journey: { pace: 'normal', terrain: '', hours_today: 0, miles_today: 0 },
  stash: {},
  loot: {},
  markers: {},
  doors: {},
  lights: {},
  areas: {},
  glows: [],
  sight: {},
  explored: {},
  walls: {},
  stirrings: [],
  zones: [],
  order: { ranks: [] },
  fixtures: {},
  drawings: {},
  plan: {},
};

function amended<Entry, Told>(
  entries: Record<string, Entry>,
  changes: Record<string, Told | null> | undefined,
  amend: (entry: Entry | undefined, told: Told) => Entry,
): Record<string, Entry> {
  if (!changes) return entries;
  const all = { ...entries };
  for (const [key, told] of Object.entries(changes)) {
    if (told === null) Reflect.deleteProperty(all, key);
    else all[key] = amend(entries[key], told);
  }
  return all;
}

function merged<Entry>(
  entries: Record<string, Entry>,
  changes: Record<string, Entry | null> | undefined,
): Record<string, Entry> {
  return amended(entries, changes, (_, told) => told);
}

function spliced<Item, Told>(
  list: Item[],
  splices: [number, number, Told[]][],
  read: (told: Told) => Item,
) {
  const all = [...list];
  for (const [at, drop, put] of [...splices].reverse()) all.splice(at, drop, ...put.map(read));
  return all;
}

const pointOf = ([x, y]: [number, number]) => ({ x, y });

function amendedWalls(strokes: Stroke[] = [], splices: WallSplice[]) {
  return spliced(strokes, splices, ([from, to, kind, height]) => ({
    from: pointOf(from),
    to: pointOf(to),
    kind,
    ...(height !== null && { height }),
  }));
}

function amendedGlows(glows: Glow[], splices: GlowSplice[]) {
  return spliced(glows, splices, ([at, bright, dim, color, cone]) => ({
    at: pointOf(at),
    bright,
    dim,
    color,
    ...(cone && { cone }),
  }));
}

function amendedSight(chunk: SightChunk | undefined, [levels, cells, air]: SightChange) {
  return {
    levels: amendedLetters(chunk?.levels, levels),
    cells: amendedCells(chunk?.cells, cells),
    ...(air !== null && { air: amendedLetters(chunk?.air, air) }),
  };
}

function shifted(token: Token | undefined, { at, facing = 0 }: Shift): Token {
  if (!token?.place) throw new Error('A token that is not on the map has moved.');
  const { place, sheet } = token;
  return { ...token, place: { ...place, at }, ...(sheet && { sheet: { ...sheet, facing } }) };
}

/** Whole-number keys list in ascending order, so the newest lines come last. */
function newest(log: View['log']): View['log'] {
  const lines = Object.entries(log);
  return lines.length > linesKept ? Object.fromEntries(lines.slice(-linesKept)) : log;
}

/** The view after a beat. It shares all that did not change, so `!==` finds what did. */
export function applyBeat(view: View, beat: Beat): View {
  return {
    table: beat.table ?? view.table,
    seats: merged(view.seats, beat.seats),
    scenes: merged(view.scenes, beat.scenes),
    tokens: amended(merged(view.tokens, beat.tokens), beat.shifts, shifted),
    prompts: merged(view.prompts, beat.prompts),
    library: merged(view.library, beat.library),
    log: beat.log ? newest(merged(view.log, beat.log)) : view.log,
    handouts: merged(view.handouts, beat.handouts),
    calendar: beat.calendar ?? view.calendar,
    journey: beat.journey ?? view.journey,
    stash: beat.stash ?? view.stash,
    loot: merged(view.loot, beat.loot),
    markers: merged(view.markers, beat.markers),
    doors: merged(view.doors, beat.doors),
    lights: merged(view.lights, beat.lights),
    areas: merged(view.areas, beat.areas),
    glows: beat.glows ? amendedGlows(view.glows, beat.glows) : view.glows,
    sight: amended(view.sight, beat.sight, amendedSight),
    explored: amended(view.explored, beat.explored, amendedCells),
    walls: amended(view.walls, beat.walls, amendedWalls),
    stirrings: beat.stirrings ?? view.stirrings,
    zones: beat.zones ?? view.zones,
    order: beat.order ?? view.order,
    fixtures: merged(view.fixtures, beat.fixtures),
    drawings: merged(view.drawings, beat.drawings),
    plan: merged(view.plan, beat.plan),
  };
}
