import type { Desk } from '../table/desk.svelte';
import { gripAt } from '../tools/grips';
import { canDrag, thingUnder } from '../tools/pointing';
import type { Pointer } from '../tools/tool';
import type { Controls } from './gestures';

/** What the map's gestures mean at a desk. */
export function controlsOf(desk: Desk): Controls {
  const { board, camera, store, toolbox } = desk;

  function drags(pointer: Pointer): boolean {
    const thing = thingUnder(board, pointer);
    // A finger that means to pan often lands on a drawing or a trap, so it must select one to move it.
    if (pointer.touch && thing?.kind === 'drawing') return thing.handle === board.selectedDrawing;
    if (pointer.touch && thing?.kind === 'fixture') return thing.handle === board.selectedFixture;
    return !!gripAt(board, pointer) || (!!thing && canDrag(board, thing));
  }

  function menu(pointer: Pointer): void {
    desk.menu = { at: pointer.at, thing: thingUnder(board, pointer) };
  }

  /** Hesitating over a token must not ping it, as that could give a hidden creature away. */
  function hold(pointer: Pointer): boolean {
    if (store.onlyWatches) return false;
    if (pointer.touch && toolbox.tool.menu) toolbox.tool.menu(pointer);
    else if (toolbox.name !== 'select') return false;
    else if (pointer.touch && thingUnder(board, pointer)) menu(pointer);
    else if (drags(pointer) || thingUnder(board, pointer)?.kind === 'door') return false;
    else board.signals.ping(board.onMap(pointer.at), pointer.shift);
    return true;
  }

  return {
    camera,
    tool: () => toolbox.tool,
    spaceHeld: () => desk.spaceHeld,
    grabs: (pointer) => toolbox.name !== 'select' || drags(pointer),
    hover: (at) => (board.pointedAt = at),
    menu,
    hold,
  };
}
