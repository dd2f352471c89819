const point = (x, y) => ({ x: x * 2000, y: y * 2000 });

function wallsAround(left, top, right, bottom) {
  const corners = [point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
  return corners.map((from, side) => ({ from, to: corners[(side + 1) % 4], kind: 'wall' }));
}

/** A dark hall of 22 x 11 squares with two pillars, lit at its west end. */
const crypt = {
  name: 'The crypt',
  size: { columns: 22, rows: 11 },
  ambient: 'dark',
  walls: [wallsAround(0, 0, 22, 11), wallsAround(12, 2, 13, 3), wallsAround(12, 8, 13, 9)].flat(),
  lights: [{ at: point(7, 4), bright: 25, dim: 15, color: '#ffb45c' }],
};

/** Sends a command as a tab's seat, over a socket of its own, to set a scene up quickly. */
export function command({ page }, command) {
  return page.evaluate(async (command) => {
    const [, , table, seat] = location.hash.split('/');
    const socket = new WebSocket(`api/tables/${table}/seats/${seat}/socket`);
    const id = `set-up-${Math.random()}`;
    const answer = await new Promise((answered, failed) => {
      socket.onclose = () => failed(new Error('The socket closed.'));
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === 'view') socket.send(JSON.stringify({ type: 'do', id, command }));
        if (message.id === id) answered(message);
      };
    });
    socket.close();
    if (answer.type === 'refused') throw new Error(answer.reason);
    return answer.made;
  }, command);
}

/**
 * The crypt with shipped characters and goblins in it, and real dice allowed. Each of the `party`
 * is [name, square], and each of the `goblins` is [square, { name, hiding, hitPoints }].
 */
export async function dmOfCrypt(evening, { party, goblins }, options) {
  const dm = await evening.dmOfNewTable('The crypt', options);
  const fetched = (path) => dm.page.evaluate(async (path) => (await fetch(path)).json(), path);
  const { characters } = await fetched('api/compendium');
  const goblin = await fetched('api/compendium/monsters/goblin');

  await command(dm, { type: 'edit-table', options: { 'real-dice': true } });
  const scene = await command(dm, { type: 'add-scene', scene: crypt });
  const place = (block, [x, y], details) => {
    return command(dm, { type: 'place-creature', scene, at: { x, y }, block, details });
  };
  for (const [name, square] of party) {
    const character = characters.find((each) => each.name === name);
    await place(character, square, { side: 'party' });
  }
  for (const [square, { name = 'Goblin', hiding, hitPoints } = {}] of goblins) {
    const creature = await place({ ...goblin, name }, square, { idle: false, hiding });
    if (hitPoints) await command(dm, { type: 'edit-vitals', creature, hit_points: hitPoints });
  }
  await dm
    .piece(/, (party|enemy)/)
    .nth(party.length + goblins.length - 1)
    .waitFor();
  return dm;
}

export const orderOf = ({ page }) => page.getByRole('region', { name: 'Turn order', exact: true });

export function turnComes(tab, name) {
  return orderOf(tab).locator('[aria-current=true]').getByRole('button', { name }).waitFor();
}

/** The `totals` are by name, the highest first. */
export async function startFight(dm, totals) {
  await dm.press('Start or join a fight');
  for (const [name, total] of Object.entries(totals)) {
    await dm.field(`Initiative of ${name}`).fill(String(total));
  }
  await dm.press('Roll initiative');
  await turnComes(dm, Object.keys(totals)[0]);
}
