<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { centreOf, clamp } from '../protocol/geometry';
  import { awarenesses, coverGrades, obscurements } from '../protocol/words';
  import { placeOf } from '../store/playback.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { barsMargin } from './camera.svelte';
  import type { Looking } from './look.svelte';

  let { viewer, target, facts }: Looking = $props();

  const { camera, store } = useDesk();
  const gap = 12;
  const halfCaption = 36;
  let width = $state(0);
  let height = $state(0);

  const named = $derived(store.view.tokens[target] ?? store.view.markers[target]);
  const rows = $derived([
    ['awareness', facts.awareness === 'seen' ? 'eye' : 'eye-off', awarenesses[facts.awareness]],
    ['cover', facts.cover === 'none' ? 'shield-off' : 'shield', coverGrades[facts.cover]],
    [
      'obscurement',
      facts.obscurement === 'none' ? 'sun' : 'cloud-fog',
      obscurements[facts.obscurement],
    ],
    ['audible', facts.audible ? 'ear' : 'ear-off', facts.audible ? 'Heard' : 'Not heard'],
  ] as const);

  /** On the side away from the viewer, or else above or below: clear of the cover lines. */
  const corner = $derived.by(() => {
    const [from, to] = [placeOf(store.view, viewer), placeOf(store.view, target)];
    if (!from || !to) return undefined;
    const { x, y } = camera.pixelOf(centreOf(to));
    const clear = Math.max((to.span * camera.scale) / 2, halfCaption) + gap;
    const across = (left: number) => clamp(left, gap, camera.width - width - gap);
    const down = (top: number) => clamp(top, barsMargin, camera.height - height - barsMargin);
    const beside = to.at.x < from.at.x ? x - clear - width : x + clear;
    if (beside === across(beside)) return { x: beside, y: down(y - height / 2) };
    const [above, below] = [y - clear - height, y + clear];
    const goesAbove = below !== down(below) || (to.at.y < from.at.y && above === down(above));
    return { x: across(x - width / 2), y: goesAbove && above > 0 ? above : below };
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
    <p class="hint">as {store.view.tokens[viewer]?.name} perceives it</p>
    <dl>
      {#each rows as [fact, icon, ruling] (fact)}
        <dt class="row">
          <Icon name={icon} /><span class="grow">{ruling}</span>
          {#if facts.overruled?.[fact] !== undefined}<span class="overruled">overruled</span>{/if}
        </dt>
        <dd class="hint">{facts.reasons[fact]}</dd>
      {/each}
    </dl>
    {#if store.isDm}<p class="hint footnote">Its menu can overrule this.</p>{/if}
  </div>
{/if}

<style>
  .card {
    position: absolute;
    z-index: 4;
    width: 16rem;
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
  dd {
    padding-left: var(--space-5);
  }
  dt {
    margin-top: var(--space-2);
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>
