<!-- @component A part of a drag's route: walked, swum, climbed, jumped or fallen. -->
<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import type { GlyphName } from '../../icons/names';
  import type { Motion } from '../../protocol/generated';
  import { midway } from '../../protocol/geometry';
  import { standingAt, through } from './drawing';
  import { crestOf, type Stretch } from './motions';

  let { motion, spots }: Stretch = $props();

  const glyphs: Partial<Record<Motion, GlyphName>> = {
    swim: 'waves',
    climb: 'mountain-climbing',
    jump: 'jump-across',
    fall: 'falling',
  };
  /** In squares. */
  const bow = 0.6;

  const glyph = $derived(glyphs[motion]);
  const { d, middle } = $derived.by(() => {
    const [from = { x: 0, y: 0 }, next = from] = spots;
    const to = spots.at(-1) ?? from;
    if (motion !== 'jump') return { d: `M${through(...spots)}`, middle: midway(from, next) };
    const d = `M${through(from)}Q${through(crestOf(from, to, 2 * bow), to)}`;
    return { d, middle: crestOf(from, to, bow) };
  });
</script>

<g class={motion}>
  <path class="edge" {d} />
  <path class="line" {d} />
  {#if glyph}
    <g style:transform={standingAt(middle)} role="img" aria-label={motion}>
      <circle r="23" /><Glyph name={glyph} size={32} />
    </g>
  {/if}
</g>

<style>
  .walk,
  .jump {
    color: var(--accent);
  }
  .swim {
    color: var(--earshot);
  }
  .climb {
    color: #ecd3a6;
  }
  .fall {
    color: var(--danger);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .edge {
    stroke: #0009;
    stroke-width: 13;
  }
  :not(.walk) > .line {
    stroke-dasharray: 12 13;
  }
  circle {
    fill: var(--surface);
    stroke: currentColor;
    stroke-width: 3;
  }
</style>
