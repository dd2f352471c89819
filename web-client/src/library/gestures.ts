// The ways from the library to the map: a drag, a click and then another, or a key.

import { minus, squareAt } from '../protocol/geometry';
import { stageSquare } from '../stage/cast';
import type { Desk } from '../table/desk.svelte';
import type { Listing } from './listings';

/** Takes it in hand, for a click on the map. A stage has only one place, so it goes there at once. */
export function pickUp({ library, store, toolbox }: Desk, listing: Listing): void {
  if (store.isStage) return void library.place(listing, stageSquare);
  const copies = library.copiesOf(listing);
  const name = copies > 1 ? `${listing.name} × ${copies}` : listing.name;
  toolbox.carry(name, (at) => void library.place(listing, at));
}

/** For a button. A key has no pointer to go on with, so it places at the window's centre. */
export function pressPlace(desk: Desk, listing: Listing, { detail: clicks }: MouseEvent): void {
  if (clicks > 0 && desk.store.sceneInfo) pickUp(desk, listing);
  else void desk.library.place(listing, desk.camera.centre);
}

/** The attributes of an element that is dragged onto the map. */
export function draggable({ board, library }: Desk, listing: Listing) {
  return {
    draggable: true,
    ondragstart({ currentTarget, dataTransfer }: DragEvent & { currentTarget: HTMLElement }) {
      library.dragged = listing;
      dataTransfer?.setData('text/plain', listing.name);
      const portrait = currentTarget.querySelector('svg');
      if (portrait)
        dataTransfer?.setDragImage(portrait, portrait.clientWidth / 2, portrait.clientHeight / 2);
    },
    ondragend() {
      library.dragged = board.sketch = undefined;
    },
  };
}

/** The attributes of the map's surface. */
export function dropTarget({ board, camera, library }: Desk) {
  type Drag = DragEvent & { currentTarget: HTMLElement };
  const spotOf = ({ clientX: x, clientY: y, currentTarget }: Drag) =>
    camera.spotAt(minus({ x, y }, currentTarget.getBoundingClientRect()));
  return {
    ondragover(event: Drag) {
      if (!library.dragged) return;
      event.preventDefault();
      board.sketch = { kind: 'square', at: squareAt(spotOf(event)) };
    },
    ondrop(event: Drag) {
      if (!library.dragged) return;
      event.preventDefault();
      void library.place(library.dragged, spotOf(event));
      library.dragged = board.sketch = undefined;
    },
  };
}
