<!-- @component Walls as lines: one path for each kind, however many walls there are. -->
<script lang="ts">
  import type { WallDraft } from '../protocol/generated';
  import { arrowsOf, linesOf } from './tracing';
  import { allKinds, wallKinds } from './wall-kinds';

  /** `fine` is for a map seen from afar, where thick lines would be all that there is. */
  let { walls, fine = false }: { walls: WallDraft[]; fine?: boolean } = $props();

  const paths = $derived(
    allKinds
      .map((kind) => ({ kind, d: linesOf(walls.filter((wall) => wall.kind === kind)) }))
      .filter(({ d }) => d),
  );
</script>

<g class={{ fine }}>
  {#if !fine}<path class="backing" d={paths.map(({ d }) => d).join('')} />{/if}
  {#each paths as { kind, d } (kind)}
    {@const { color, dashes } = wallKinds[kind]}
    <path {d} stroke={color} stroke-dasharray={fine ? undefined : dashes} />
  {/each}
  {#if !fine}<path class="arrows" d={arrowsOf(walls)} />{/if}
</g>

<style>
  path {
    fill: none;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  .fine path {
    stroke-width: 1;
  }
  .backing {
    stroke: #0f0e11;
    stroke-width: 6;
  }
  .arrows {
    fill: var(--text);
    stroke: #0f0e11;
    stroke-width: 1;
  }
</style>
