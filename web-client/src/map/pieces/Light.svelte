<script lang="ts">
  import type { Handle, LightInfo } from '../../protocol/generated';
  import { spotOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import Badge from './Badge.svelte';
  import Piece from './Piece.svelte';
  import Radii from './Radii.svelte';

  let { handle, info }: { handle: Handle; info: LightInfo } = $props();

  const { board } = useDesk();
  const selected = $derived(board.selectedLight === handle);
</script>

<Piece
  thing={{ kind: 'light', handle }}
  at={spotOf(info.light.at)}
  label="Light, {info.lit ? 'lit' : 'out'}"
  onpress={() => board.selectLight(handle)}
>
  <Badge
    glyph="flame"
    color={info.lit ? (info.light.color ?? '#ffe6b8') : '#77727f'}
    dashed={!info.lit}
    highlighted={selected}
  />
  {#snippet notes()}
    {#if selected}<Radii light={info.light} />{/if}
  {/snippet}
</Piece>
