// The commands come from the program's own schema, so a new one is tried too.

import { expect, test } from 'vitest';

import { Browser, pathOf } from './support/browser.js';
import { evening } from './support/evening.js';
import { giveHero, paintedHall, west } from './support/hall.js';
import { earshot } from './support/server.js';

const definitions = JSON.parse(earshot('schema').stdout).$defs;
const isHandle = (schema) => (schema.items ?? schema).$ref === '#/$defs/Handle';
const defined = (schema) => definitions[schema.$ref?.split('/').at(-1)] ?? schema;
const commands = definitions.Command.anyOf.map(defined);
const namesSomething = (command) => Object.values(command.properties).some(isHandle);

/** The least that fits a schema, with `handle` wherever one can go. */
function sample(schema, handle) {
  if (schema.$ref === '#/$defs/Handle') return handle;
  const { type, properties, required, items, anyOf, ...rest } = defined(schema);
  if (anyOf) return sample(anyOf[0], handle);
  if (items) return isHandle(items) ? [handle] : [];
  if (type !== 'object') return rest.const ?? rest.enum?.[0] ?? samples[type];
  const wanted = Object.entries(properties ?? {}).filter(
    ([name, member]) => required.includes(name) || isHandle(member),
  );
  return Object.fromEntries(wanted.map(([name, member]) => [name, sample(member, handle)]));
}
// As a chat message, this needs a speaker.
const samples = { string: '/say Hello', integer: 1, boolean: true };
// The other table has these, so that nothing but its handles is wrong with such a command.
const known = {
  judge: { judgement: 'inspiration', choice: 'grant' },
  'roll-table': { table: 'lingering-injuries' },
  'split-coins': { from: { kind: 'loot' } },
  draw: {
    drawing: { tracing: { type: 'label', at: west, text: 'Hi' }, color: '#ffffff', weight: 1 },
  },
};

/** A hero in a hall, and those who have no hold on it: at its table, and at another. */
async function gathering() {
  const { server, host, dmSeat, invitation, playerSeat } = await evening();
  const dm = await host.sit(dmSeat);
  await host.call(`${pathOf(dmSeat)}/maps?name=hall.dd2vtt`, paintedHall());
  const scene = Number(await dm.until(() => Object.keys(dm.view.scenes)[0]));
  const hero = await giveHero(dm, scene, playerSeat, west);

  const arrive = async (enter) => {
    const browser = new Browser(server);
    const seat = await enter(browser);
    return { browser, seat, tab: await browser.sit(seat) };
  };
  const joining = (secret) => arrive((it) => it.call('/api/join', { secret, name: 'Guest' }));
  const opening = (secret) => arrive(async (it) => (await it.open(secret)).seat);
  const link = async (seat, route, body) =>
    (await host.call(`${pathOf(seat)}/${route}`, body)).secret;
  const elsewhere = await host.call('/api/tables', { name: 'Other group', ruleset: 'gritty' });
  const others = {
    player: await joining(invitation),
    screen: await opening(await link(dmSeat, 'screens', {})),
    otherPlayer: await joining(await link(elsewhere, 'links', {})),
    otherDm: await opening(await link(elsewhere, 'links', { seat: elsewhere.seat })),
  };
  await dm.catchUp();
  return { host, dmSeat, playerSeat, dm, handles: [scene, hero], others };
}

/** The DM must be told nothing of `deeds`, and a fresh view must be the old one. */
async function expectNoChange({ host, dmSeat, dm }, deeds) {
  const heard = dm.messages.length;
  await deeds();
  await dm.catchUp();
  expect(dm.messages.slice(heard, -1)).toEqual([]);
  expect((await host.sit(dmSeat)).view).toEqual(dm.view);
}

test.each(['player', 'screen', 'otherPlayer', 'otherDm'])(
  "every command with the DM's handles is refused to the %s, and changes nothing",
  async (who) => {
    const table = await gathering();
    const tried = who === 'otherDm' ? commands.filter(namesSomething) : commands;
    expect(tried.length).toBeGreaterThan(20);

    await expectNoChange(table, async () => {
      for (const least of tried.flatMap((it) => table.handles.map((one) => sample(it, one)))) {
        const command = { ...least, ...known[least.type] };
        expect({ command, ...(await table.others[who].tab.attempt(command)) }).toMatchObject({
          type: 'refused',
          reason: expect.stringMatching(
            /^(Only the DM|A screen only|There is no|You have no|That question|A player adds only)/,
          ),
        });
      }
    });
  },
);

test("the DM's routes are refused to all others, at their own address and at this table's", async () => {
  const table = await gathering();
  const { player, screen, otherPlayer, otherDm } = table.others;
  const ofDm = pathOf(table.dmSeat);
  const keeping = await table.host.call(`${ofDm}/checkpoints`, { name: 'Before' });
  const [{ id }] = keeping.checkpoints;
  const statuses = async (browser, seat) => {
    const routes = [
      'links',
      'screens',
      'revocations',
      'sign-outs',
      'maps?name=a.png',
      'pictures/1',
      'borrowings',
      'checkpoints',
      `checkpoints/${id}/return`,
      `checkpoints/${id}/removal`,
      'sweeping',
      'deletion',
    ];
    const body = { seat: table.dmSeat.seat };
    const answers = routes.map((route) => browser.post(`${pathOf(seat)}/${route}`, body));
    for (const route of ['archive', 'keeping'])
      answers.push(browser.get(`${pathOf(seat)}/${route}`));
    return new Set((await Promise.all(answers)).map((answer) => answer.status));
  };

  await expectNoChange(table, async () => {
    for (const { browser, seat } of [player, screen, otherPlayer]) {
      expect(await statuses(browser, seat)).toEqual(new Set([403]));
    }
    for (const { browser } of [player, screen, otherPlayer, otherDm]) {
      for (const seat of [table.dmSeat, table.playerSeat]) {
        expect(await statuses(browser, seat)).toEqual(new Set([404]));
        expect(await browser.socket(seat).closed).toBe(4403);
      }
      for (const route of ['archives', 'sign-outs'])
        expect((await browser.post(`/api/${route}`)).status).toBe(403);
    }
  });
  expect(await table.host.read(`${ofDm}/keeping`)).toEqual(keeping);
});

test('nobody but its DM sees or recovers a deleted table', async () => {
  const { host, dmSeat, others } = await gathering();
  const attic = await host.call(`${pathOf(dmSeat)}/deletion`);
  for (const { browser, seat } of Object.values(others)) {
    expect(await browser.attic()).toEqual({ deleted: [], broken: [] });
    for (const address of [dmSeat, { ...seat, table: dmSeat.table }]) {
      expect((await browser.post(`${pathOf(address)}/recovery`)).status).toBe(404);
      expect((await browser.get(`${pathOf(address)}/archive`)).status).toBe(404);
    }
  }
  expect(await host.attic()).toEqual(attic);
});
