<!-- @component Water, a steep slope or a pit, within an outline. -->
<script lang="ts">
  import type { Ground } from '../../protocol/words';

  interface Props {
    kind: Ground;
    /** SVG paths of its surface and of its edge. */
    surface: string;
    edge: string;
    /** How many of the map's drawn units make one of the paths'. */
    scale?: number;
  }
  let { kind, surface, edge, scale = 1 }: Props = $props();

  const id = $props.id();
  const marks: Record<Ground, string> = {
    water: 'M8 28q10 -9 20 0t20 0M52 78q10 -9 20 0t20 0',
    steep: 'M10 34l15 -16l15 16M60 84l15 -16l15 16',
    pit: '',
  };
  /** Strokes of these widths, cut off outside the edge, shade off into a bank. */
  const banks = [64, 40, 20];
</script>

<pattern
  id="{id}-marks"
  width="100"
  height="100"
  patternUnits="userSpaceOnUse"
  patternTransform="scale({1 / scale})"
>
  <path class="marks {kind}" d={marks[kind]} />
</pattern>
<clipPath id="{id}-within"><path d={surface} /></clipPath>
<g class={kind} transform="scale({scale})">
  <path class="surface" d={surface} />
  <path d={surface} fill="url(#{id}-marks)" />
  <g clip-path="url(#{id}-within)">
    {#each banks as width (width)}<path class="bank" d={edge} stroke-width={width / scale} />{/each}
  </g>
  <path class="edge" d={edge} stroke-width={4 / scale} />
</g>

<style>
  .water {
    --surface-tone: #1f6fb27a;
    --bank: #9fd6f518;
    --ink: #b5e0f8b0;
  }
  .steep {
    --surface-tone: #8a64344d;
    --bank: #2a1c0c1c;
    --ink: #ecd3a6b0;
  }
  .pit {
    --surface-tone: #040305e0;
    --bank: #9c8f7c24;
    --ink: #b8aea0;
  }
  .surface {
    fill: var(--surface-tone);
  }
  .bank {
    fill: none;
    stroke: var(--bank);
    stroke-linecap: square;
  }
  .marks,
  .edge {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .marks {
    stroke-width: 3.5;
  }
</style>
