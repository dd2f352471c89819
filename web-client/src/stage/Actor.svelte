<!-- @component One creature on a stage. -->
<script lang="ts">
  import { healthOf } from '../fight/health';
  import { whoseTurn } from '../fight/turns';
  import Glyph from '../icons/Glyph.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import { onLongPress } from '../map/hold';
  import { statesOf } from '../map/pieces/states';
  import type { Handle } from '../protocol/generated';
  import type { Spot } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';
  import IconButton from '../widgets/IconButton.svelte';

  interface Props {
    creature: Handle;
    size: number;
    onmenu: (pixel: Spot) => void;
  }
  let { creature, size, onmenu }: Props = $props();

  const { board, store, toolbox } = useDesk();
  const mostBadges = 4;
  let button = $state<HTMLElement>();

  const token = $derived(store.view.tokens[creature]);
  const selected = $derived(board.selectedTokens.includes(creature));
  const acting = $derived(whoseTurn(store.view).includes(creature));
  const targeted = $derived(toolbox.aiming?.chosen.filter((each) => each === creature).length);

  let touch = false;

  function openMenu() {
    const { x, y, width, height } = button?.getBoundingClientRect() ?? new DOMRect();
    onmenu({ x: x + width / 2, y: y + height / 3 });
  }

  const hover = () => touch || board.hover({ kind: 'token', handle: creature });
  const leave = () => board.hover(undefined);

  function onclick({ shiftKey }: MouseEvent) {
    if (shiftKey && !toolbox.aiming) board.toggleSelected(creature);
    else toolbox.pick(creature, { touch });
  }

  function oncontextmenu(event: MouseEvent) {
    event.preventDefault();
    openMenu();
  }
</script>

{#if token}
  {@const { icon, side, object, gauge, health, sheet } = token}
  {@const name = nameOf(token)}
  {@const states = statesOf(token, store.view.table.conditions).filter(
    ({ word }) => word !== 'idle',
  )}
  {@const { part, tone } = healthOf(token)}
  {@const shape = gauge ? `${gauge.hit_points} of ${gauge.max_hit_points}` : health}
  <li class={{ selected, acting, object }} style:--size="{size}px">
    <button
      class={['actor', { aimed: toolbox.aiming, faded: sheet?.veiled || health === 'down' }]}
      aria-label={[name, shape ?? [], side, states.map(({ word }) => word)].flat().join(', ')}
      aria-current={acting}
      bind:this={button}
      {onclick}
      {oncontextmenu}
      onpointerenter={({ pointerType }) => {
        touch = pointerType === 'touch';
        hover();
      }}
      onpointerleave={leave}
      onfocus={hover}
      onblur={leave}
      {@attach onLongPress(openMenu)}
    >
      <span class="face">
        <Portrait {icon} {side} {object} {size} />
        <span class="badges">
          {#each states.slice(0, mostBadges) as { word, glyph, level }, index (index)}
            <span class="badge" title={word}>
              <svg viewBox="-50 -50 100 100"><Glyph name={glyph} size={100} /></svg>{level}
            </span>
          {/each}
          {#if states.length > mostBadges}<span class="badge">+{states.length - mostBadges}</span
            >{/if}
        </span>
        {#if targeted}<b class="target">×{targeted}</b>{/if}
      </span>
      <span class="plate">
        <strong class="clipped">{name}</strong>
        {#if shape}
          <span class="gauge"
            ><span style:width="{part * 100}%" style:background={tone}></span></span
          >
          <span class="hint">{shape}</span>
        {/if}
      </span>
    </button>
    {#if !store.onlyWatches && !toolbox.aiming}
      <span class="more">
        <IconButton icon="ellipsis" label="Menu of {name}" onclick={openMenu} />
      </span>
    {/if}
  </li>
{/if}

<style>
  li {
    position: relative;
    width: calc(var(--size) + 2rem);
    padding: var(--space-1) 2px;
  }
  button.actor {
    flex-direction: column;
    gap: var(--space-1);
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
  }
  .aimed {
    cursor: crosshair;
  }
  .face {
    position: relative;
    border-radius: 50%;
    filter: drop-shadow(0 0.25rem 0.5rem #000a);
    transition: scale 120ms;
  }
  .object .face {
    border-radius: 22%;
  }
  .actor:hover .face {
    scale: 1.03;
  }
  .faded .face > :global(svg) {
    filter: grayscale(1) brightness(0.6);
  }
  .selected .face {
    outline: 2px solid var(--accent);
  }
  .acting .face {
    outline: 3px solid var(--text);
  }
  .acting:not(.selected) .face {
    outline-style: dotted;
  }
  .badges {
    position: absolute;
    inset: auto -1rem 0;
    display: flex;
    justify-content: center;
  }
  .badge,
  .target {
    display: flex;
    align-items: center;
    padding: 3px;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--surface);
    color: var(--accent);
    font-size: var(--text-tiny);
    line-height: 1;
  }
  .badge svg {
    width: clamp(0.75rem, var(--size) / 7, 1.125rem);
  }
  .target {
    position: absolute;
    top: 0;
    left: 0;
    padding: var(--space-1) var(--space-2);
    background: var(--accent);
    color: var(--on-accent);
  }
  .plate {
    display: grid;
    gap: 2px;
    min-width: 80%;
    max-width: 100%;
    padding: 2px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-small);
    line-height: 1.3;
  }
  :global(.pictured) .plate {
    background: #0f0e11e6;
  }
  .gauge {
    display: flex;
    width: calc(var(--size) * 0.75);
    height: 4px;
    margin-inline: auto;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line-strong);
  }
  .more {
    position: absolute;
    top: 0;
    right: 0;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
    opacity: 0;
    scale: 0.8;
    pointer-events: none;
  }
  li:is(:hover, :focus-within, .selected) .more {
    opacity: 1;
    pointer-events: auto;
  }
</style>
