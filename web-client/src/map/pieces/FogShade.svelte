<!-- @component Darkens what nobody has explored, for a DM who is deciding that by hand. -->
<script lang="ts">
  import type { MapSize } from '../../protocol/generated';
  import { cellsPerSquare } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { Unexplored } from '../unexplored';

  let { size }: { size: MapSize } = $props();

  const { store } = useDesk();
  const unexplored = new Unexplored();
  const explored = $derived(store.playback.view.explored);
</script>

<path transform="scale({drawnSquare / cellsPerSquare})" d={unexplored.pathOf(size, explored)} />

<style>
  path {
    fill: #0a0c1c;
    fill-opacity: 0.5;
    fill-rule: evenodd;
    shape-rendering: crispEdges;
  }
</style>
