// Two servers start from copies of one data folder, and are given maps whose pictures differ.

import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { east, giveHero, paintedHall, west } from './support/hall.js';
import { Server } from './support/server.js';

/** The answers for the picture and for each of its tiles, with their headers, by address. */
async function wholePicture(browser, seat) {
  const picture = `${pathOf(seat)}/pictures/${(await browser.sit(seat)).scene}`;
  const answers = { info: await browser.get(picture) };
  const { width, height, tile_side, levels } = answers.info.body;
  for (let level = 0; level < levels; level++) {
    for (let row = 0; (row * tile_side) << level < height; row++) {
      for (let column = 0; (column * tile_side) << level < width; column++) {
        const tile = `${level}/${column}/${row}`;
        answers[tile] = await browser.get(`${picture}/${tile}`);
        expect(answers[tile].status).toBe(200);
      }
    }
  }
  return answers;
}

/** The player's hero stands west of the wall, and a scout, played by someone else, east of it. */
async function hallOn(world, file) {
  const server = new Server();
  cpSync(world.server.data, server.data, { recursive: true });
  await server.start();
  const [host, player] = [world.host, world.player].map((was) => new Browser(server, was.cookies));
  const scout = new Browser(server);
  const scoutSeat = await scout.call('/api/join', { secret: world.invitation, name: 'Scout' });
  const { scene } = await host.call(`${pathOf(world.dmSeat)}/maps?name=hall.dd2vtt`, file);
  const dm = await host.sit(world.dmSeat);
  const hero = await giveHero(dm, scene, world.playerSeat, west);
  const scoutsHero = await giveHero(dm, scene, scoutSeat, east);
  return {
    crossWall: () => dm.do({ type: 'lift', creature: hero, scene, to: { ...east, y: 0 } }),
    dismissScout: () => dm.do({ type: 'remove-creature', creature: scoutsHero }),
    undo: () => dm.do({ type: 'undo', scene }),
    paintFog: (reveal) => dm.do({ type: 'paint-fog', scene, reveal }),
    ofDm: () => wholePicture(host, world.dmSeat),
    async ofScreen() {
      const screen = new Browser(server);
      const { secret } = await host.call(`${pathOf(world.dmSeat)}/screens`, {});
      return wholePicture(screen, (await screen.open(secret)).seat);
    },
    ofScout: () => wholePicture(scout, scoutSeat),
    ofPlayer: () => wholePicture(player, world.playerSeat),
  };
}

async function twins(isStained) {
  const world = await evening();
  await world.server.stop();
  return [await hallOn(world, paintedHall()), await hallOn(world, paintedHall(isStained))];
}

/** What differs between the twins for one of those at the table. */
async function differing(halls, whose) {
  const [clean, stained] = await Promise.all(halls.map((hall) => hall[whose]()));
  expect(Object.keys(stained)).toEqual(Object.keys(clean));
  const differs = (name) => JSON.stringify(clean[name]) !== JSON.stringify(stained[name]);
  return Object.keys(clean).filter(differs);
}

const beyondTheMask = (x) => x > 5.25;
const eastTiles = ['0/1/0', '0/2/0', '0/1/1', '0/2/1', '1/0/0', '1/1/0', '2/0/0'];

test("a player's tiles are the same whatever lies behind the wall, though others have had theirs", async () => {
  const halls = await twins(beyondTheMask);
  expect(await differing(halls, 'ofDm')).toEqual(eastTiles);
  expect(await differing(halls, 'ofScout')).toEqual(eastTiles);
  expect(await differing(halls, 'ofPlayer')).toEqual([]);
});

test("a stain on the wall's near side does change the tiles over it, at every zoom", async () => {
  const halls = await twins((x, y) => x > 4.9 && x < 5 && y < 0.1);
  expect(await differing(halls, 'ofPlayer')).toEqual(['0/1/0', '1/0/0', '2/0/0']);
});

test('ground that is explored is shown, and hidden again once that is undone', async () => {
  const halls = await twins(beyondTheMask);
  const before = await halls[1].ofPlayer();
  for (const hall of halls) await hall.crossWall();
  expect(await differing(halls, 'ofPlayer')).toEqual(eastTiles);

  for (const hall of halls) await hall.undo();
  expect(await differing(halls, 'ofPlayer')).toEqual([]);
  expect(await halls[1].ofPlayer()).toEqual(before);
});

test('ground that the DM reveals is shown, and hidden again once it is covered', async () => {
  const halls = await twins(beyondTheMask);
  for (const hall of halls) await hall.paintFog(true);
  expect(await differing(halls, 'ofPlayer')).toEqual(eastTiles);
  for (const hall of halls) await hall.paintFog(false);
  expect(await differing(halls, 'ofPlayer')).toEqual([]);
});

test('a screen is sent what the party has explored, and no more', async () => {
  const halls = await twins(beyondTheMask);
  expect(await differing(halls, 'ofScreen')).toEqual(eastTiles);
  for (const hall of halls) await hall.dismissScout().then(() => hall.paintFog(false));
  expect(await differing(halls, 'ofScreen')).toEqual([]);
});
