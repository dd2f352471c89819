// The tour of the demo. It finds the demo's creatures by name, and does without any that are gone.

import { numbered } from '../protocol/collections';
import type { Handle } from '../protocol/generated';
import { badgeSpot } from '../protocol/shapes';
import type { Desk } from '../table/desk.svelte';

export interface Step {
  title: string;
  text: string;
  /** Points it out on the map, as the step comes up. */
  show?(desk: Desk): void;
  /** Something to try. */
  action?: { label: string; run(desk: Desk): unknown };
}

/** How much of the map is shown around the fog. */
const fogSquares = 10;

function named({ store }: Desk, name: string): Handle[] {
  return numbered(store.view.tokens)
    .filter(([, token]) => token.name === name)
    .map(([handle]) => handle);
}

export const steps: Step[] = [
  {
    title: 'The Goblins’ Toll',
    text: 'You are the DM of a small adventure, and the pins on the map tell it. Five short steps show what Earshot does for you.',
  },
  {
    title: 'An ambush',
    text: 'The Goblin sneak is hiding in the passage. The pips above it say which heroes have noticed it, and the shaded squares are where it could lurk unseen. Drag it, and its path shows where it would be spotted.',
    show(desk) {
      desk.pickOut(named(desk, 'Goblin sneak'));
      desk.board.shading = 'hiding-places';
    },
  },
  {
    title: 'What a player knows',
    text: 'A player’s browser is sent only what their character perceives. For Brenna there is no sneak, and no room behind the door.',
    show: (desk) => desk.pickOut(named(desk, 'Brenna')),
    action: {
      label: 'View as Brenna',
      run: (desk) => desk.session.viewAs({ creature: named(desk, 'Brenna')[0] }),
    },
  },
  {
    title: 'Earshot through a door',
    text: 'The shading is how far the lookout is heard, and the shut door muffles it. Click the door, and watch the sound spill into the counting room. To have the lookout call for help, type /shout in the log.',
    show(desk) {
      desk.pickOut(named(desk, 'Goblin lookout'));
      desk.board.shading = 'noise';
    },
  },
  {
    title: 'Cover and fog',
    text: 'Brenna is selected. Point at a goblin, or tap it: a card gives its cover and whether she sees it, with the reasons. Pillars give cover, and the cellar’s fog hides whoever stands in it.',
    show: (desk) => desk.pickOut(named(desk, 'Brenna')),
    action: {
      label: 'Show the fog',
      run({ camera, store }) {
        const fog = Object.values(store.view.areas).find(({ kind }) => kind === 'fog');
        if (fog) camera.fit(badgeSpot(fog.shape), fogSquares, fogSquares);
      },
    },
  },
  {
    title: 'Bring a friend',
    text: 'A player needs only a link and a name. Send it to somebody, or open it in a private window and play both sides.',
    show: (desk) => desk.frameScene(),
    action: { label: 'Invite a player', run: (desk) => (desk.dialog = { name: 'invite' }) },
  },
];
