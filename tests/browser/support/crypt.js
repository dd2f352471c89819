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
    const socket = new WebSocket(`ws://${location.host}/api/tables/${table}/seats/${seat}/socket`);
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
 * A fighter and a wizard in the light, with four goblins of 1 hit point about them, and an archer
 * that hides in the dark beyond the wizard's darkvision. Real dice are allowed.
 */
export async function dmOfCrypt(evening, options) {
  const dm = await evening.dmOfNewTable('The crypt', options);
  const fetched = (path) => dm.page.evaluate(async (path) => (await fetch(path)).json(), path);
  const { characters } = await fetched('api/compendium');
  const goblin = await fetched('api/compendium/monsters/goblin');

  await command(dm, { type: 'edit-table', options: { 'real-dice': true } });
  const scene = await command(dm, { type: 'add-scene', scene: crypt });
  const place = (block, [x, y], details) => {
    return command(dm, { type: 'place-creature', scene, at: { x, y }, block, details });
  };
  const character = (name) => characters.find((each) => each.name === name);
  await place(character('Maren Holt'), [6, 5], { side: 'party' });
  await place(character('Saelith Vane'), [3, 4], { side: 'party' });
  await place({ ...goblin, name: 'Archer' }, [20, 5], { idle: false, hiding: 40 });
  for (const square of [
    [7, 5],
    [6, 6],
    [10, 3],
    [10, 4],
  ]) {
    const creature = await place(goblin, square, { idle: false });
    await command(dm, { type: 'edit-vitals', creature, hit_points: 1 });
  }
  await dm.sees('Goblin 4', [10, 4]);
  return dm;
}
