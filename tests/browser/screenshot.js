// Takes docs/images/dm-and-player.png: one moment of the demo, for the DM and for a player.

import { fileURLToPath } from 'node:url';
import { Evening } from './support/evening.js';

const path = fileURLToPath(new URL('../../docs/images/dm-and-player.png', import.meta.url));
const viewport = { width: 960, height: 660 };

async function figure({ page }, caption) {
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  const png = await page.screenshot();
  return `<figure>
    <figcaption>${caption}</figcaption><img src="data:image/png;base64,${png.toString('base64')}">
  </figure>`;
}

const evening = new Evening();
try {
  await evening.begin();
  const dm = await evening.dmOfDemo({ viewport });
  const player = await evening.player(dm, 'Player', 'Brenna', { viewport });
  for (const tab of [dm, player]) {
    await tab.press('Fold the panel away');
    await tab.press('Frame the scene');
  }
  await dm.click(dm.wire.squareOf('Goblin sneak'));
  await player.point(dm.wire.squareOf('Goblin lookout'));
  await player.page.getByRole('tooltip').waitFor();

  const figures = [await figure(dm, 'The DM'), await figure(player, 'Brenna’s player')];
  const { page } = await evening.visitor('about:blank', { viewport: { width: 1968, height: 726 } });
  await page.setContent(`<style>
      body { display: flex; gap: 16px; margin: 0 16px; background: #25232a; color: #ede9e2 }
      figure { margin: 0; font: 600 22px/50px sans-serif }
      img { display: block; border-radius: 10px }
    </style>${figures.join('')}`);
  await page.screenshot({ path });
} finally {
  await evening.end();
}
