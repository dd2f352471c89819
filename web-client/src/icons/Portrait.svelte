<!-- @component A creature's icon or uploaded picture, in a ring of its side's colour. -->
<script lang="ts">
  import { imageUrl, isImage } from '../net/api';
  import type { SeatAddress, Side } from '../protocol/generated';
  import { type Desk, useDesk } from '../table/desk.svelte';
  import Glyph from './Glyph.svelte';
  import { tokenGlyph } from './names';

  interface Props {
    icon: string;
    side?: Side;
    object?: boolean;
    size?: number;
    /** The seat that fetches its picture, if not this tab's. */
    from?: SeatAddress;
  }
  let { icon, side, object, size = 36, from }: Props = $props();

  const desk: Desk | undefined = useDesk();
  const address = $derived(from ?? desk?.address);
  const href = $derived(address && isImage(icon) ? imageUrl(address, icon) : undefined);
  let broken = $state<string>();
  const ring = $derived(Math.min(6, 400 / size));
  const frame = { x: -46, y: -46, width: 92, height: 92 };
  const rounding = $derived(object ? 18 : 46);
</script>

<svg viewBox="-50 -50 100 100" width={size} height={size} aria-hidden="true">
  {#if side}<rect {...frame} rx={rounding} fill="var(--sunken)" />{/if}
  {#if href && href !== broken}
    <image
      {href}
      {...frame}
      preserveAspectRatio="xMidYMid slice"
      style:clip-path="inset(0 round {rounding}px)"
      onerror={() => (broken = href)}
    />
  {:else}
    <g class={{ framed: side }}><Glyph name={tokenGlyph(icon)} size={side ? 60 : 90} /></g>
  {/if}
  {#if side}
    <rect {...frame} rx={rounding} fill="none" stroke="var(--side-{side})" stroke-width={ring} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
  }
  .framed {
    color: var(--text);
  }
</style>
