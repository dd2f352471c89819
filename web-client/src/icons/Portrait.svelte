<script lang="ts">
  import type { Side } from '../protocol/generated';
  import Glyph from './Glyph.svelte';
  import { tokenGlyph } from './names';

  interface Props {
    icon: string;
    side?: Side;
    object?: boolean;
    size?: number;
  }
  let { icon, side, object, size = 36 }: Props = $props();
</script>

<svg viewBox="-50 -50 100 100" width={size} height={size} aria-hidden="true">
  {#if side}
    <rect
      x="-46"
      y="-46"
      width="92"
      height="92"
      rx={object ? 18 : 46}
      style:stroke="var(--side-{side})"
    />
  {/if}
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
  rect {
    fill: var(--sunken);
    stroke-width: 6;
  }
</style>
