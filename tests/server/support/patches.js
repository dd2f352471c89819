// Applies a beat as docs/protocol.md says to, without the client's code.

const wholeParts = 'table calendar journey stash stirrings zones order'.split(' ');

function squares(pattern, before = '.'.repeat(64), told) {
  const left = before.match(pattern);
  const now = (told.match(pattern) ?? []).flatMap((square) => {
    const isSkip = /[A-Z]/.test(square);
    const passed = left.splice(0, isSkip ? square.charCodeAt(0) - 64 : 1);
    return isSkip ? passed : square;
  });
  return [...now, ...left].join('');
}

const letters = (before, told) => squares(/./g, before, told);
const cells = (before, told) => {
  return squares(/[.#A-Z]|[\da-f]{16}/g, before, told.replace(/([w-z])(.{3})/g, staircase));
};

function staircase(_, corner, outline) {
  const bits = [...parseInt(outline, 32).toString(2).padStart(16, '0')].reverse().join('');
  const rows = [...bits.matchAll(/0/g)].slice(0, 8).map(({ index }, row) => {
    const missing = index - row;
    const run = 'wy'.includes(corner) ? 0xff >> missing : (0xff << missing) & 0xff;
    return run.toString(16).padStart(2, '0');
  });
  return ('wx'.includes(corner) ? rows.reverse() : rows).join('');
}

const point = ([x, y]) => ({ x, y });
const present = (members) =>
  Object.fromEntries(Object.entries(members).filter(([, value]) => value !== null));
const stroke = ([from, to, kind, height]) =>
  present({ from: point(from), to: point(to), kind, height });
const glow = ([at, bright, dim, color, cone]) =>
  present({ at: point(at), bright, dim, color, cone });

function spliced(before = [], splices, item) {
  const starts = [...splices.map(([at]) => at), before.length];
  const rest = splices.flatMap(([at, drop, put], i) => [
    ...put.map(item),
    ...before.slice(at + drop, starts[i + 1]),
  ]);
  return [...before.slice(0, starts[0]), ...rest];
}

const amenders = {
  explored: cells,
  walls: (before, told) => spliced(before, told, stroke),
  sight: (before, [levels, masks, air]) => ({
    levels: letters(before?.levels, levels),
    cells: cells(before?.cells, masks),
    ...(air !== null && { air: letters(before?.air, air) }),
  }),
};

const shifted = (token, { at, facing }) => ({
  ...token,
  place: { ...token.place, at },
  ...(token.sheet && { sheet: { ...token.sheet, facing } }),
});

function amended(entries, changes, amend = (_, told) => told) {
  const now = Object.entries(changes).map(([key, told]) => [
    key,
    told === null ? null : amend(entries[key], told),
  ]);
  const all = Object.entries({ ...entries, ...Object.fromEntries(now) });
  return Object.fromEntries(all.filter(([, entry]) => entry !== null));
}

export function applyBeat(view, beat) {
  for (const [part, told] of Object.entries(beat)) {
    if (wholeParts.includes(part)) view[part] = told;
    else if (part === 'glows') view.glows = spliced(view.glows, told, glow);
    else if (part === 'shifts') view.tokens = amended(view.tokens, told, shifted);
    else view[part] = amended(view[part], told, amenders[part]);
  }
}
