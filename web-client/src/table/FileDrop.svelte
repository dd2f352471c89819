<script lang="ts">
  import DropZone from '../widgets/DropZone.svelte';
  import { useDesk } from './desk.svelte';

  const { importer, store } = useDesk();
  const { aligning: scene } = $derived(importer);
  const info = $derived(scene !== undefined && store.isDm && store.view.scenes[scene]);
</script>

<DropZone accepts={!store.onlyWatches} ondrop={(files) => importer.add(files)} />

{#if scene !== undefined && info}
  {#await import('../editor/aligning/AlignDialog.svelte') then { default: AlignDialog }}
    {#key scene}<AlignDialog {scene} {info} />{/key}
  {/await}
{/if}
