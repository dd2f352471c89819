// Two tables of three seats play as fast as they can, and the server is killed at a seeded answer.

import { expect, test } from 'vitest';

import { elsewhere } from './support/archives.js';
import { smallHall, wholeLog } from './support/campaign.js';
import { sql } from './support/data.js';
import { party } from './support/party.js';
import { seeded } from './support/random.js';
import { isLong } from './support/server.js';
import { talkIn } from './support/tab.js';

const rounds = isLong ? 200 : 5;
const turnsInRound = 4;

/** A seat that sends, in each turn, a line of talk and a deed whose effects can be counted. */
class Sender {
  said = [];
  requests = [];

  /** `counted` gives how many of this round's deeds a tab shows. */
  constructor({ browser, seat, deed, counted }) {
    Object.assign(this, { browser, seat, deed, counted, mark: `${seat.table} ${seat.seat}:` });
  }

  async connect() {
    this.tab = await this.browser.sit(this.seat);
  }

  /** Gives a promise of each answer. */
  sendRound() {
    this.requests = Array.from({ length: turnsInRound }, () => {
      const text = `${this.mark} ${this.said.length}`;
      this.said.push(text);
      return [
        { id: `say ${text}`, command: { type: 'chat', text } },
        { id: `do ${text}`, command: this.deed(this.tab) },
      ];
    }).flat();
    this.acknowledged = 0;
    return this.resend().map((answer) => answer.then(() => this.acknowledged++));
  }

  resend() {
    return this.requests.map(({ id, command }) => this.tab.do(command, id));
  }

  own(talk) {
    return talk.filter((text) => text.startsWith(this.mark));
  }

  /** How many of this round's requests have happened, which must be its first ones, once each. */
  happened() {
    const lines = this.said.slice(-turnsInRound);
    const talk = this.tab.talk.filter((text) => lines.includes(text));
    expect(talk).toEqual(lines.slice(0, talk.length));
    const deeds = this.counted(this.tab, this.said.length - turnsInRound);
    expect([talk.length, talk.length - 1]).toContain(deeds);
    return talk.length + deeds;
  }
}

function sendersAt({ host, dmSeat, walkers }) {
  const dm = new Sender({
    browser: host,
    seat: dmSeat,
    deed: () => ({ type: 'add-goods', to: { kind: 'stash' }, goods: { coins: { gp: 1 } } }),
    counted: (tab, earlier) => (tab.view.stash.coins?.gp ?? 0) - earlier,
  });
  const players = walkers.map((walker) => {
    const counted = (tab, earlier) => {
      const { x, y } = tab.token(walker.name).place.at;
      const ahead = walker.squares.map((_, steps) => walker.squareAfter(earlier + steps));
      return ahead.findIndex((square) => square.x === x && square.y === y);
    };
    return new Sender({ ...walker, deed: (tab) => walker.nextWalk(tab), counted });
  });
  return [dm, ...players];
}

test(
  `${rounds} rounds of kill -9 lose nothing acknowledged, and do nothing twice`,
  async () => {
    const { server, host } = await elsewhere();
    const table = async () => sendersAt(await party(host, { players: 2, map: smallHall() }));
    const senders = [...(await table()), ...(await table())];
    const all = (deed) => Promise.all(senders.map(deed));
    const random = seeded(9);
    const tally = { acknowledged: 0, 'stored unacknowledged': 0, 'not stored': 0 };

    await all((sender) => sender.connect());
    for (let round = 0; round < rounds; round++) {
      const answers = senders.flatMap((sender) => sender.sendRound());
      let answersLeft = 1 + random(answers.length);
      const countDown = () => --answersLeft === 0 && server.process.kill('SIGKILL');
      const outcomes = await Promise.allSettled(answers.map((answer) => answer.then(countDown)));
      for (const { reason } of outcomes)
        if (reason) expect(reason.message).toMatch(/socket closed/);
      expect(await server.ended()).toBe('SIGKILL');

      await server.start();
      await all((sender) => sender.connect());
      for (const sender of senders) {
        const happened = sender.happened();
        expect(happened).toBeGreaterThanOrEqual(sender.acknowledged);
        tally.acknowledged += sender.acknowledged;
        tally['stored unacknowledged'] += happened - sender.acknowledged;
        tally['not stored'] += sender.requests.length - happened;
      }
      await all((sender) => Promise.all(sender.resend()));
      for (const sender of senders) expect(sender.happened()).toBe(sender.requests.length);
    }

    await all((sender) => sender.tab.catchUp());
    for (const { browser, seat, tab } of senders) {
      const talk = talkIn(await wholeLog(browser, seat, tab.view));
      for (const speaker of senders) {
        expect(speaker.own(talk)).toEqual(speaker.seat.table === seat.table ? speaker.said : []);
      }
    }
    expect(sql(server.data, 'PRAGMA integrity_check')).toBe('ok');
    console.log(`Commands at the moment of ${rounds} kills:`, tally);
  },
  rounds * 60_000,
);
