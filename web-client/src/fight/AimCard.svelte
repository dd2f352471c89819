<!-- @component Beside the pointer: what the action being aimed would come to, and why. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { barsMargin } from '../map/camera.svelte';
  import type { Forecast, Handle } from '../protocol/generated';
  import { clamp, type Spot } from '../protocol/geometry';
  import { coverGrades } from '../protocol/words';
  import { signed } from '../sheet/words';
  import { useDesk } from '../table/desk.svelte';
  import { commonName, nameOf } from '../table/naming';
  import { modes } from './words';

  /** Without `at` there is no map, and the card lies where it is put. */
  let { forecast, at }: { forecast: Forecast; at?: Spot } = $props();

  const { camera, store, toolbox } = useDesk();
  const gap = 8;
  let width = $state(0);
  let height = $state(0);

  const { barred, prospects, squares } = $derived(forecast);
  const isArea = $derived(toolbox.aiming?.offer.aim === 'point');
  const prospect = $derived(
    prospects.find(({ target }) => target === toolbox.aiming?.pointedAt) ?? prospects.at(-1),
  );

  function called(target: Handle | undefined): string {
    if (target === undefined) return 'This square';
    const token = store.view.tokens[target];
    return token ? nameOf(token) : (store.view.markers[target]?.name ?? 'Something unseen');
  }

  /** Copies with the same cover are one entry. */
  const caught = $derived.by(() => {
    const { tokens } = store.view;
    const side = tokens[toolbox.aiming?.creatures[0] ?? 0]?.side;
    const entries = prospects.map(({ target, cover }) => {
      const covered = cover === 'none' ? '' : ` (${coverGrades[cover].toLowerCase()})`;
      const friend = target !== undefined && tokens[target]?.side === side;
      return {
        own: called(target) + covered,
        common: commonName(called(target)) + covered,
        friend,
      };
    });
    return entries.flatMap((entry) => {
      const alike = entries.filter(({ common }) => common === entry.common);
      const name = alike.length > 1 ? entry.common : entry.own;
      const friend = alike.some((each) => each.friend);
      return alike[0] === entry ? [{ name, count: alike.length, friend }] : [];
    });
  });

  /** Clear of all that is aimed at, and of the line from its user: above it, or else below. */
  const corner = $derived.by(() => {
    if (!at) return undefined;
    const rows = [at.y - 0.8, at.y + 0.8, ...squares.flatMap(({ y }) => [y, y + 1])];
    const above = camera.pixelOf({ ...at, y: Math.min(...rows) }).y - gap - height;
    const below = camera.pixelOf({ ...at, y: Math.max(...rows) }).y + gap;
    const fromAbove = (toolbox.aiming?.place?.at.y ?? Infinity) < at.y - 3;
    const fitsBelow = below + height < camera.height - barsMargin;
    const goesBelow = fitsBelow && (fromAbove || above < barsMargin);
    return {
      x: clamp(camera.pixelOf(at).x - width / 2, 0, camera.width - width),
      y: clamp(goesBelow ? below : above, 0, camera.height - height),
    };
  });
</script>

{#if barred || isArea || prospect}
  <div
    class="floating stack tight card"
    role="tooltip"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:position={corner && 'absolute'}
    style:left={corner && `${corner.x}px`}
    style:top={corner && `${corner.y}px`}
  >
    {#if isArea && prospects.length > 0}
      <strong>Catches {prospects.length}</strong>
      <ul class="hint">
        {#each caught as { name, count, friend } (name)}
          <li class={{ friend }}>
            {name}{count > 1 ? ` ×${count}` : ''}{friend ? ', a friend' : ''}
          </li>
        {/each}
      </ul>
    {:else if isArea && !barred}
      <p class="hint">It catches nobody you know of.</p>
    {:else if prospect}
      {@const { target, bonus, mode, cover, armour_class, reasons, cover_dc } = prospect}
      <div class="row spread">
        <strong>{called(target)}</strong>
        {#if bonus !== undefined}
          <span class="bonus">
            <b>{signed(bonus)}</b>
            {armour_class === undefined ? 'to hit' : `against AC ${armour_class}`}
          </span>
        {/if}
      </div>
      {#if mode && mode !== 'normal'}
        <p class="row {mode}">
          <Icon name={mode === 'advantage' ? 'chevrons-up' : 'chevrons-down'} />{modes[mode]}
        </p>
      {/if}
      {#if reasons.length > 0}
        <ul class="hint">
          {#each reasons as reason, index (index)}
            <li>{reason.replace(`${mode}: `, '')}</li>
          {/each}
        </ul>
      {/if}
      {#if cover !== 'none'}<p class="row"><Icon name="shield" />{coverGrades[cover]}</p>{/if}
      {#if cover_dc}<p class="row">
          <Icon name="dices" />Cover roll first: {cover_dc} or more
        </p>{/if}
    {/if}
    {#if barred}<p class="row barred"><Icon name="triangle-alert" />{barred}</p>{/if}
  </div>
{/if}

<style>
  .card {
    z-index: 4;
    gap: var(--space-1);
    width: max-content;
    max-width: 16rem;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-small);
    pointer-events: none;
  }
  .spread {
    align-items: baseline;
    gap: var(--space-4);
  }
  .bonus {
    flex: none;
    color: var(--muted);
  }
  b {
    color: var(--accent);
    font-size: var(--text-large);
  }
  .advantage {
    color: var(--good);
  }
  .disadvantage,
  .friend,
  .barred {
    color: var(--danger);
  }
  li::first-letter {
    text-transform: uppercase;
  }
</style>
