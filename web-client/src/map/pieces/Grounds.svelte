<!-- @component Water, slopes and pits: the DM's as they were drawn, a player's where they are in sight. -->
<script lang="ts">
  import { numbered } from '../../protocol/collections';
  import { isGround } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { pathsOf } from '../squares';
  import { outlineOf } from './drawing';
  import Terrain from './Terrain.svelte';

  const { store } = useDesk();
  const { areas, zones } = $derived(store.playback.view);
</script>

{#each numbered(areas) as [handle, { kind, shape }] (handle)}
  {#if isGround(kind)}
    {@const outline = outlineOf(shape)}
    <Terrain {kind} surface={outline} edge={outline} />
  {/if}
{/each}
{#each store.isDm ? [] : zones as { name, ground: kind, squares }, index (index)}
  {#if isGround(kind)}
    {@const { ground, border } = pathsOf(squares)}
    <g role="img" aria-label={name}
      ><Terrain {kind} surface={ground} edge={border} scale={drawnSquare} /></g
    >
  {/if}
{/each}
