<!-- @component The scene's drawings, templates and notes. Keys reach those that the seat may erase. -->
<script lang="ts">
  import { numbered } from '../protocol/collections';
  import type { DrawingInfo, Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { erasable, pickDrawing } from './drawing';
  import Tracing from './Tracing.svelte';
  import { nameOfTracing, spotsOf } from './tracings';

  const desk = useDesk();
  const { board, camera, store } = desk;
  const drawings = $derived(store.view.drawings);
  const reachable = $derived(new Set(erasable(board)));
  /** Those that a gesture is moving or rubbing out. */
  const leaving = $derived.by(() => {
    const { sketch } = board;
    if (sketch?.kind === 'erasing') return sketch.drawings;
    return sketch?.kind === 'drawing' ? [sketch.replaces] : [];
  });

  function labelOf({ drawing: { tracing, shown }, maker }: DrawingInfo): string {
    const kind = tracing.type === 'pin' ? 'note' : shown ? 'public' : 'private';
    const by = maker === store.seat ? '' : `, by ${store.view.seats[maker]?.name ?? 'someone'}`;
    return `${nameOfTracing(tracing)}, ${kind}${by}`;
  }

  function onkeydown(event: KeyboardEvent, handle: Handle, { drawing }: DrawingInfo) {
    const [at = camera.centre] = spotsOf(drawing.tracing);
    if (event.key === 'Enter') pickDrawing(board, handle);
    else if (event.key === 'ContextMenu' || event.key === 'F10') {
      desk.menu = { at, thing: { kind: 'drawing', handle } };
    } else return;
    event.preventDefault();
  }
</script>

<g class="drawings">
  {#each numbered(drawings) as [handle, info] (handle)}
    {@const { drawing, squares } = info}
    {#if reachable.has(handle)}
      <g
        role="button"
        tabindex="0"
        aria-label={labelOf(info)}
        opacity={leaving.includes(handle) ? 0.2 : undefined}
        onkeydown={(event) => onkeydown(event, handle, info)}
        onfocus={() => camera.revealAll(spotsOf(drawing.tracing).slice(0, 1))}
      >
        <Tracing
          {drawing}
          {squares}
          selected={handle === board.selectedDrawing}
          named={handle === board.hovered?.handle}
        />
      </g>
    {:else}
      <g role="img" aria-label={labelOf(info)}><Tracing {drawing} {squares} /></g>
    {/if}
  {/each}
</g>
