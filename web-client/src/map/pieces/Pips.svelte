<!-- @component For the DM, a pip for each character: full if it sees, a ring if it only locates. -->
<script lang="ts">
  import { clamp } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import type { Pip } from './standings';

  interface Props {
    pips: Pip[];
    y: number;
    /** They keep to the token's own square. */
    small: boolean;
  }
  let { pips, y, small }: Props = $props();

  const { camera } = useDesk();
  const pitch = 28;
  const legiblePixels = 17;
  const widestRow = 170;
  /** Pips resist shrinking with the map, as far as their row has room. */
  const zoom = $derived.by(() => {
    if (small) return Math.min(1.1, drawnSquare / pips.length / pitch);
    const legible = (legiblePixels * drawnSquare) / camera.scale;
    return clamp(Math.min(legible, widestRow / pips.length) / pitch, 1.25, 2.25);
  });
</script>

{#each pips as { character, name, awareness }, index (character)}
  {@const across = (index - (pips.length - 1) / 2) * pitch}
  <g
    role="img"
    aria-label="{awareness} for {name}"
    class={awareness}
    transform="translate(0 {y}) scale({zoom}) translate({across} {small ? -2 : -11})"
  >
    <circle r="12.5" />
    <text class="initial" font-size="16">{[...name][0]}</text>
    {#if awareness === 'hidden'}<path d="M-9 9 9 -9" />{/if}
  </g>
{/each}

<style>
  circle,
  path {
    fill: var(--surface);
    stroke: #77727f;
    stroke-width: 2.5;
  }
  g text.initial {
    fill: var(--muted);
    stroke: none;
    font-weight: 700;
  }
  .seen circle {
    fill: var(--text);
    stroke: var(--surface);
  }
  .seen text.initial {
    fill: var(--surface);
  }
  .located circle {
    stroke: var(--accent);
    stroke-dasharray: 6 3.8;
  }
  .located text.initial {
    fill: var(--accent);
  }
</style>
