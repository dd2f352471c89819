<!-- @component The round handle of a door or a light. -->
<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import type { GlyphName } from '../../icons/names';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';

  interface Props {
    glyph: GlyphName;
    color: string;
    highlighted: boolean;
    dashed?: boolean;
  }
  let { glyph, color, highlighted, dashed = false }: Props = $props();

  const { camera } = useDesk();
</script>

<g transform="scale({(camera.badgeRadius * drawnSquare) / 20})" style:color>
  <circle r="20" class={{ highlighted, dashed }} />
  <Glyph name={glyph} size={25} />
</g>

<style>
  circle {
    fill: #17161ae6;
    stroke: #ffffff50;
    stroke-width: 2;
  }
  .highlighted {
    stroke: var(--accent);
    stroke-width: 3.5;
  }
  .dashed {
    stroke-dasharray: 6 4.5;
  }
</style>
