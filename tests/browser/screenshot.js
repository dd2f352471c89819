// Takes the pictures in docs/images, for the README and the guides.

import { fileURLToPath } from 'node:url';
import { startFight } from './support/crypt.js';
import { Evening } from './support/evening.js';
import { cast, phone, portrait } from './support/stage.js';

const pathOf = (name) => fileURLToPath(new URL(`../../docs/images/${name}`, import.meta.url));
const viewport = { width: 1100, height: 700 };

async function settled({ page }) {
  await page.locator('progress, canvas[aria-busy=true]').first().waitFor({ state: 'detached' });
  await page.waitForFunction(() => !document.querySelector('svg g > path:not([d]), .toast'));
  return page;
}

async function take(tab, name) {
  const page = await settled(tab);
  await page.screenshot({ path: pathOf(`${name}.jpg`), quality: 80, animations: 'disabled' });
}

/** Puts pictures side by side, each as [caption, PNG]. */
async function compose(evening, name, figures) {
  const { page } = await evening.visitor('about:blank');
  const html = figures.map(([caption, png]) => {
    const image = `<img src="data:image/png;base64,${png.toString('base64')}">`;
    return `<figure><figcaption>${caption}</figcaption>${image}</figure>`;
  });
  await page.setContent(`<!doctype html><style>
      body { display: flex; gap: 16px; width: max-content; margin: 0; padding: 0 16px 16px }
      body { background: #25232a; color: #ede9e2 }
      figure { margin: 0; font: 600 22px/50px sans-serif }
      img { display: block; border-radius: 10px }
    </style>${html.join('')}`);
  await page.locator('body').screenshot({ path: pathOf(name) });
}

const figure = async (tab, caption) => [caption, await (await settled(tab)).screenshot()];

async function dmAndPlayer(evening) {
  const options = { viewport: { width: 960, height: 660 } };
  const dm = await evening.dmOfDemo(options);
  const player = await evening.player(dm, 'Player', 'Brenna', options);
  for (const tab of [dm, player]) {
    await tab.press('Fold the panel away');
    await tab.press('Frame the scene');
  }
  await dm.click(dm.wire.squareOf('Goblin sneak'));
  await player.point(dm.wire.squareOf('Goblin lookout'));
  await player.page.getByRole('tooltip').waitFor();
  const figures = [await figure(dm, 'The DM'), await figure(player, 'Brenna’s player')];
  await compose(evening, 'dm-and-player.png', figures);
}

async function preparing(evening) {
  const dm = await evening.dmOfDemo({ viewport });
  await dm.press('Build');
  await dm.press('Wall');
  await take(dm, 'editor');

  await dm.press('Select and move');
  await dm.press('Handouts');
  await dm.press('New handout');
  await dm.field('Title').fill('A note under the door');
  await dm
    .field('Text')
    .fill(
      '## To whoever has the key\n\nThe boss counts the toll at **midnight**. Come by the cellar, and bring:\n\n- a rope\n- *no* torch\n\n> A friend',
    );
  await dm.page.getByRole('heading', { name: 'To whoever' }).waitFor();
  await take(dm, 'handout');
}

async function onStage(evening) {
  const dm = await evening.dmOfStage('Friday night', { viewport });
  await take(dm, 'new-table');
  await cast(dm, 'Maren Holt', 'Saelith Vane', 'Bandit Captain', 'Thug', 'Mastiff');
  await startFight(dm, { 'Maren Holt': 24, 'Saelith Vane': 12 });
  await dm.press('Sheet');
  await dm.page.getByRole('heading', { name: 'Maren Holt' }).waitFor();
  await portrait(dm, 'Maren Holt').click();
  await take(dm, 'stage');
}

async function onPhone(evening) {
  const dm = await evening.dmOfDemo();
  const ana = await evening.visitor(await dm.invitation(), phone);
  await ana.field('Your name').fill('Ana');
  const figures = [await figure(ana, 'Join')];
  await ana.press('Join the table');
  await ana.piece('Brenna').waitFor();
  await startFight(dm, { Brenna: 24 });
  await ana.button('End turn').waitFor();
  figures.push(await figure(ana, 'Your turn'));
  await ana.press('Sheet');
  await ana.page.getByRole('heading', { name: 'Brenna' }).waitFor();
  figures.push(await figure(ana, 'Your sheet'));
  await compose(evening, 'player.jpg', figures);
}

for (const sitting of [dmAndPlayer, preparing, onStage, onPhone]) {
  const evening = new Evening();
  try {
    await evening.begin();
    await sitting(evening);
  } finally {
    await evening.end();
  }
}
