<script lang="ts">
  import { toggleDoor } from '../../fixtures/handling';
  import type { DoorInfo, Handle } from '../../protocol/generated';
  import { distance, minus, spotOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { doorSpot } from '../../tools/things';
  import { drawnSquare } from '../camera.svelte';
  import type { Fog } from '../ground/fog';
  import Badge from './Badge.svelte';
  import Piece from './Piece.svelte';

  let { handle, door, fog }: { handle: Handle; door: DoorInfo; fog: Fog } = $props();

  const { board, store } = useDesk();
  const glyphs = { closed: 'wooden-door', open: 'doorway', locked: 'padlock' } as const;
  const colors = { closed: '#e9d3ab', open: 'var(--muted)', locked: 'var(--danger)' };

  const length = $derived(distance(spotOf(door.from), spotOf(door.to)) * drawnSquare);
  /** A jagged stump at each jamb, and two boards on the floor. */
  const splinters = $derived(
    `M0 -7h26l-9 5l13 4l-11 5H0zM${length} -7h-20l7 6l-12 3l9 5H${length}z` +
      `M${length / 2 - 34} 22l30 12l-3 9l-32 -13zM${length / 2 + 8} -26l24 -17l5 8l-21 17z`,
  );
  const along = $derived(minus(door.to, door.from));
  const inSight = $derived(store.isDm || fog.showsBeside(doorSpot(door)));
</script>

<Piece
  thing={{ kind: 'door', handle }}
  at={doorSpot(door)}
  label="{door.secret ? 'Secret door' : 'Door'}, {door.broken ? 'broken' : door.state}{door.found
    ? ', found'
    : ''}"
  onpress={() => toggleDoor(board, handle)}
>
  {#if !store.sceneInfo?.has_picture}
    <g style:transform="rotate({Math.atan2(along.y, along.x)}rad) translateX({-length / 2}px)">
      {#if door.broken}
        <path class={{ remembered: !inSight }} d={splinters} />
      {:else}
        <rect
          class={{ open: door.state === 'open', remembered: !inSight }}
          y="-7"
          width={length}
          height="14"
          rx="3"
        />
      {/if}
    </g>
  {/if}
  <Badge
    glyph={door.broken ? 'shatter' : glyphs[door.state]}
    color={colors[door.state]}
    dashed={door.secret && !door.found}
    highlighted={board.hovered?.kind === 'door' && board.hovered.handle === handle}
  />
</Piece>

<style>
  rect,
  path {
    fill: #8d5c31;
    stroke: #15120f;
    stroke-width: 4;
    transition: rotate 200ms ease-out;
  }
  .remembered {
    fill: #453d3a;
  }
  .open {
    rotate: -78deg;
  }
</style>
