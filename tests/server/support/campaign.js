// A little play that leaves something of most kinds, and a way to see all of it again.

import { Browser, pathOf } from './browser.js';
import { evening } from './evening.js';
import { east, west } from './hall.js';
import { png } from './png.js';

/** Pushes the first line out of the view, and into storage alone. */
const linesInView = 100;

/** A Universal VTT file of 10 x 5 squares with a tiny picture, cut in two by a wall with a door. */
export function smallHall(tint = 0) {
  const image = png(80, 40, (x, y) => tint + 0x30000 * x + 6 * y).toString('base64');
  const along = (...rows) => rows.map((y) => ({ x: 5, y }));
  const map = {
    resolution: { map_size: { x: 10, y: 5 } },
    line_of_sight: [along(0, 2), along(3, 5)],
    portals: [{ bounds: along(2, 3), closed: true }],
    image,
  };
  return Buffer.from(JSON.stringify(map));
}

export const addMap = async ({ host, ofDm }, name, file = smallHall(0x4000)) =>
  (await host.call(`${ofDm}/maps?name=${name}.dd2vtt`, file)).scene;

export const addImage = async ({ host, ofDm }, colour) =>
  (
    await host.call(
      `${ofDm}/images`,
      png(8, 8, () => colour),
    )
  ).name;

/** The player's Hero has a portrait, and has walked. The DM's last deed put a Lurker next door. */
export async function campaign(...flags) {
  const world = await evening(...flags);
  const scene = await addMap(world, 'Hall', smallHall());
  const icon = await addImage(world, 0xc08040);
  const dm = await world.host.sit(world.dmSeat);
  await dm.say('It begins at the Café.');
  const place = async (at, details) =>
    (await dm.do({ type: 'place-creature', scene, at, details })).made;
  const hero = await place(west, { name: 'Hero', side: 'party', icon });
  await dm.do({ type: 'give-creature', creature: hero, seat: world.playerSeat.seat });

  const tab = await world.player.sit(world.playerSeat);
  const creature = tab.token('Hero').handle;
  await tab.do({ type: 'walk', creature, from: west, to: { x: 4, y: 2 } }, 'first walk');
  await tab.say('I listen at the door.');
  await dm.do({ type: 'save-handout', title: 'Letter', text: 'Beware.', readers: { all: true } });
  await place(east, { name: 'Lurker' });
  await Promise.all([tab.leave(), dm.leave()]);
  return { ...world, scene, hero, icon };
}

/** Only the DM's log grows. */
export async function fillLog({ host, dmSeat }) {
  const dm = await host.sit(dmSeat);
  await Promise.all(Array.from({ length: linesInView }, (_, i) => dm.say(`/w DM ${i}`)));
  await dm.leave();
}

/** A seat's log from its start, through the log's route. */
export async function wholeLog(browser, seat, view) {
  const lines = {};
  for (let before = Number(Object.keys(view.log).at(-1) ?? 0) + 1; before;) {
    const page = await browser.read(`${pathOf(seat)}/log?before=${before}`);
    Object.assign(lines, page.lines);
    before = page.before;
  }
  return lines;
}

/** All that a seat can fetch, apart from who is online. Pictures must be of one tile. */
export async function sight(browser, seat) {
  const tab = await browser.sit(seat);
  await tab.leave();
  const { view } = tab;
  for (const other of Object.values(view.seats)) delete other.online;

  const painted = Object.keys(view.scenes).filter((scene) => view.scenes[scene].has_picture);
  const images = JSON.stringify(view).match(/\w+\.webp/g) ?? [];
  const readAll = (paths) => Promise.all(paths.map((it) => browser.read(`${pathOf(seat)}/${it}`)));
  return {
    view,
    log: await wholeLog(browser, seat, view),
    tiles: await readAll(painted.map((scene) => `pictures/${scene}/0/0/0`)),
    images: await readAll(images.map((name) => `images/${name}`)),
  };
}

export const sights = async ({ host, dmSeat, player, playerSeat }) => ({
  dm: await sight(host, dmSeat),
  player: await sight(player, playerSeat),
});

/** Has the DM do one thing, in a tab that closes again. */
export async function asDm({ host, dmSeat }, command) {
  const dm = await host.sit(dmSeat);
  const answer = await dm.do(command);
  await dm.leave();
  return answer;
}

export const seatLink = async ({ host, ofDm }, { seat }) =>
  (await host.call(`${ofDm}/links`, { seat })).secret;

/** A new player, with a link to their seat. */
export async function guest(world, name) {
  const browser = new Browser(world.server);
  const seat = await browser.join(world.invitation, name);
  return { browser, seat, link: await seatLink(world, seat) };
}

/** Gives the checkpoint's address. */
export async function checkpoint({ host, ofDm }, name) {
  const { checkpoints } = await host.call(`${ofDm}/checkpoints`, { name });
  return `${ofDm}/checkpoints/${checkpoints[0].id}`;
}
