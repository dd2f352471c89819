<script lang="ts">
  import type { Side } from '../protocol/generated';
  import Glyph from './Glyph.svelte';
  import { tokenGlyph } from './names';

  let { icon, side, size = 36 }: { icon: string; side?: Side; size?: number } = $props();
</script>

<svg viewBox="-50 -50 100 100" width={size} height={size} aria-hidden="true">
  {#if side}<circle r="46" style:stroke="var(--side-{side})" />{/if}
  <g class={{ framed: side }}><Glyph name={tokenGlyph(icon)} size={side ? 60 : 90} /></g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
  }
  .framed {
    color: var(--text);
  }
  circle {
    fill: var(--sunken);
    stroke-width: 6;
  }
</style>
