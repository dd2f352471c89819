<script lang="ts">
  import { centreOf, clamp } from '../protocol/geometry';
  import { awarenesses, coverGrades, obscurements } from '../protocol/words';
  import { placeOf } from '../store/playback.svelte';
  import { useDesk } from '../table/desk.svelte';
  import type { Looking } from './look.svelte';

  let { viewer, target, facts }: Looking = $props();

  const { camera, store } = useDesk();
  const gap = 12;
  let width = $state(0);
  let height = $state(0);

  const named = $derived(store.view.tokens[target] ?? store.view.markers[target]);
  const rows = $derived([
    [awarenesses[facts.awareness], facts.reasons.awareness],
    [coverGrades[facts.cover], facts.reasons.cover],
    [obscurements[facts.obscurement], facts.reasons.obscurement],
    [facts.audible ? 'Heard' : 'Not heard', facts.reasons.audible],
  ]);

  /** On the side away from the viewer, where it hides none of the cover lines. */
  const corner = $derived.by(() => {
    const [from, to] = [placeOf(store.view, viewer), placeOf(store.view, target)];
    if (!from || !to) return undefined;
    const { x, y } = camera.pixelOf(centreOf(to));
    const clear = (to.span * camera.scale) / 2 + gap;
    const [left, right] = [x - clear - width, x + clear];
    const fitsRight = right + width < camera.width;
    const goesLeft = !fitsRight || (to.at.x < from.at.x && left > 0);
    return {
      x: Math.max(goesLeft ? left : right, gap),
      y: clamp(y - height / 2, gap, camera.height - height - gap),
    };
  });
</script>

{#if corner}
  <div
    class="floating card"
    role="tooltip"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:left="{corner.x}px"
    style:top="{corner.y}px"
  >
    <div class="row spread">
      <strong>{named?.name ?? 'Something unseen'}</strong>
      <span class="distance">{facts.distance} ft</span>
    </div>
    <p class="hint">to {store.view.tokens[viewer]?.name}</p>
    <dl>
      {#each rows as [ruling, reason], index (index)}
        <dt>{ruling}</dt>
        <dd class="hint">{reason}</dd>
      {/each}
    </dl>
  </div>
{/if}

<style>
  .card {
    position: absolute;
    width: 15rem;
    padding: var(--space-3);
    pointer-events: none;
  }
  .distance {
    flex: none;
    color: var(--accent);
    font-weight: 600;
  }
  dl {
    margin-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  dt {
    margin-top: var(--space-2);
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>
