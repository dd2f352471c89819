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
    ['awareness', awarenesses[facts.awareness]],
    ['cover', coverGrades[facts.cover]],
    ['obscurement', obscurements[facts.obscurement]],
    ['audible', facts.audible ? 'Heard' : 'Not heard'],
  ] as const);

  /** On the side away from the viewer, or else above or below: clear of the cover lines. */
  const corner = $derived.by(() => {
    const [from, to] = [placeOf(store.view, viewer), placeOf(store.view, target)];
    if (!from || !to) return undefined;
    const { x, y } = camera.pixelOf(centreOf(to));
    const clear = (to.span * camera.scale) / 2 + gap;
    const inside = (at: number, most: number) => clamp(at, gap, most - gap);
    const beside = to.at.x < from.at.x ? x - clear - width : x + clear;
    if (beside === inside(beside, camera.width - width)) {
      return { x: beside, y: inside(y - height / 2, camera.height - height) };
    }
    const [above, below] = [y - clear - height, y + clear];
    const goesAbove = below + height > camera.height || (to.at.y < from.at.y && above > 0);
    return {
      x: inside(x - width / 2, camera.width - width),
      y: inside(goesAbove ? above : below, camera.height - height),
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
      {#each rows as [fact, ruling] (fact)}
        <dt class="row spread">
          {ruling}
          {#if facts.overruled?.[fact] !== undefined}<span class="overruled">overruled</span>{/if}
        </dt>
        <dd class="hint">{facts.reasons[fact]}</dd>
      {/each}
    </dl>
    {#if store.isDm}<p class="hint footnote">Right-click to overrule.</p>{/if}
  </div>
{/if}

<style>
  .card {
    position: absolute;
    width: 15rem;
    padding: var(--space-3);
    pointer-events: none;
  }
  .footnote {
    margin-top: var(--space-2);
    font-style: italic;
  }
  .distance,
  .overruled {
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
