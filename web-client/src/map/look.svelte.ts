import type { Facts, Handle } from '../protocol/generated';
import { placeOf } from '../store/playback.svelte';
import type { Board } from '../tools/board.svelte';

export interface Looking {
  viewer: Handle;
  target: Handle;
  facts: Facts;
}

/** Keeps asking how the commanded creature perceives the one that is pointed at. */
export function watchLook(board: Board): { readonly current: Looking | undefined } {
  let looking = $state.raw<Looking>();

  $effect(() => {
    const { hovered, view } = board;
    const [viewer] = board.form === 'overview' ? [] : board.commanded;
    const target = hovered?.kind === 'token' || hovered?.kind === 'marker' ? hovered.handle : null;
    if (viewer === undefined || target === null || target === viewer || !placeOf(view, target)) {
      looking = undefined;
      return;
    }
    let wanted = true;
    void board.session.connection.find({ type: 'look', viewer, target }).then((facts) => {
      if (!wanted) return;
      looking = facts?.type === 'facts' ? { viewer, target, facts } : undefined;
    });
    return () => (wanted = false);
  });

  return {
    get current() {
      return looking;
    },
  };
}
