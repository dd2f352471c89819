<script lang="ts">
  import type { GlyphName } from '../../icons/names';
  import type { AreaDraft, AreaKind, Handle } from '../../protocol/generated';
  import { badgeSpot } from '../../protocol/shapes';
  import { areaKinds, isGround } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Badge from './Badge.svelte';
  import Outline from './Outline.svelte';
  import Piece from './Piece.svelte';

  let { handle, area }: { handle: Handle; area: AreaDraft } = $props();

  const { board } = useDesk();
  const looks: Record<AreaKind, [GlyphName, color: string]> = {
    fog: ['fog', '#dfe6ee'],
    darkness: ['eclipse', '#b49af0'],
    haze: ['high-grass', '#c9d1a8'],
    forest: ['pine-tree', '#7fc98a'],
    'heavy-rain': ['heavy-rain', '#7fb2e6'],
    jungle: ['palm-tree', '#58c7a0'],
    mist: ['dust-cloud', '#b9d3dc'],
    rain: ['raining', '#a3c6e8'],
    difficult: ['stone-pile', '#d9b98a'],
    silence: ['silence', '#e6a3c8'],
    water: ['waves', '#6fb8e8'],
    steep: ['mountain-climbing', '#d9c3a0'],
    pit: ['hole', '#b8aea0'],
  };
  const [glyph, color] = $derived(looks[area.kind]);
  const selected = $derived(board.selectedArea === handle);
</script>

{#if selected || !isGround(area.kind)}<g style:color><Outline shape={area.shape} {selected} /></g
  >{/if}
<Piece
  thing={{ kind: 'area', handle }}
  at={badgeSpot(area.shape)}
  label="{areaKinds[area.kind].label}, {area.illusory ? 'illusory area' : 'area'}"
  onpress={() => board.selectArea(handle)}
>
  <Badge {glyph} {color} dashed={area.illusory} highlighted={selected} />
</Piece>
