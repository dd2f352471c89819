<script lang="ts">
  import Empty from '../widgets/Empty.svelte';
  import { useDesk } from './desk.svelte';

  const { importer, store } = useDesk();
  let over = $state(false);
  const { aligning: scene } = $derived(importer);
  const info = $derived(scene !== undefined && store.isDm && store.view.scenes[scene]);

  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

  function ondragover(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    over = !store.onlyWatches;
  }

  function ondrop(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    over = false;
    if (!store.onlyWatches) importer.add(event.dataTransfer?.files ?? []);
  }
</script>

<svelte:window {ondragover} {ondrop} />

{#if over}
  <div role="presentation" ondragleave={() => (over = false)}>
    <Empty icon="image-up" title="Drop to import" />
  </div>
{/if}

{#if scene !== undefined && info}
  {#await import('../editor/aligning/AlignDialog.svelte') then { default: AlignDialog }}
    {#key scene}<AlignDialog {scene} {info} />{/key}
  {/await}
{/if}

<style>
  div {
    position: fixed;
    z-index: 9;
    inset: 0;
    display: grid;
    outline: 2px dashed var(--accent);
    outline-offset: calc(-1 * var(--space-4));
    background: #0f0e11e0;
  }
  div > :global(*) {
    pointer-events: none;
  }
</style>
