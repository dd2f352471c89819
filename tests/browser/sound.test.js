import { expect } from 'vitest';
import { test } from './support/fixture.js';
import { dmOfTwoRooms } from './support/two-rooms.js';

/** Whether the preview of the words, and that of the voice, cover a square. */
function previewAt({ page }, [x, y]) {
  return page.getByRole('img', { name: 'Reach of the' }).evaluateAll(
    (paths, centre) => {
      const covering = paths.filter((path) => path.isPointInFill(new DOMPoint(...centre)));
      return covering.map((path) => path.ariaLabel.split(' ').at(-1));
    },
    [x + 0.5, y + 0.5],
  );
}

test('a whisper carries as far as its preview showed', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  await dm.place('Ilvane', [4, 0], { side: 'Party' });
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  const ben = await evening.player(dm, 'Ben', 'Ilvane');

  await ana.field('Message').fill('/shout The key is under the mat');
  await ana.press('Whisper');
  expect(await ana.field('Message').inputValue()).toBe('/whisper The key is under the mat');
  await expect.poll(() => previewAt(ana, [4, 3])).toEqual(['voice', 'words']);
  expect(await previewAt(ana, [4, 0])).toEqual(['voice']);
  expect(await previewAt(ana, [7, 5])).toEqual([]);
  await ana.field('Message').press('Enter');
  await ben.logLine('You cannot make out the words.').waitFor();
  expect(JSON.stringify(ben.wire.received)).not.toContain('under the mat');
  await dm.press('Log');
  await dm.logLine('Only heard by Ilvane.').waitFor();
  await expect.poll(() => previewAt(ana, [4, 3])).toEqual([]);

  await ana.say('/say Follow me');
  await ben.logLine('Follow me').waitFor();
});

test('words in Goblin reach only a character who knows it', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.place('Snik', [4, 2]);
  await dm.press('Log');
  await dm.field('Message').fill('/shout Get her');
  await dm.enter('Snik speaks in', 'Goblin');
  await dm.press('Send');
  await ana.logLine('You cannot make out the words.').waitFor();
  expect(JSON.stringify(ana.wire.received)).not.toContain('Get her');

  await dm.choose([4, 5], 'Show the sheet');
  await dm.enter('Add a language', 'Goblin');
  await dm.button('Remove Goblin').waitFor();
  await dm.click([4, 2]);
  await dm.press('Log');
  await dm.field('Message').fill('/shout Run');
  await dm.enter('Snik speaks in', 'Goblin');
  await dm.press('Send');
  await ana.logLine('shouts in Goblin').waitFor();
  await ana.logLine('Run').waitFor();
});

test('a noise behind the door leaves a line and a marker', async ({ evening }) => {
  const dm = await dmOfTwoRooms(evening);
  const ana = await evening.player(dm, 'Ana', 'Brenna');
  await dm.press('Make a noise');
  await dm.field('What is heard').fill('breaking glass');
  await dm.click([7, 1]);
  await ana.logLine('breaking glass').waitFor();
  await ana.piece('heard here').waitFor();
  expect(ana.wire.hasExplored([7, 1])).toBe(false);
});
