<!-- @component Takes the files that are dropped anywhere in the window. -->
<script lang="ts">
  import Empty from './Empty.svelte';

  let { accepts, ondrop }: { accepts: boolean; ondrop: (files: File[]) => unknown } = $props();

  let over = $state(false);

  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

  function hover(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    over = accepts;
  }

  function drop(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    over = false;
    if (accepts) ondrop([...(event.dataTransfer?.files ?? [])]);
  }

  // Within the window, the next element is entered before the last is left.
  let entered: EventTarget | null;
  const enter = ({ target }: DragEvent) => (entered = target);
  const leave = ({ target }: DragEvent) => (over &&= target !== entered);
</script>

<svelte:window ondragenter={enter} ondragover={hover} ondragleave={leave} ondrop={drop} />

{#if over}
  <div><Empty icon="image-up" title="Drop to import" /></div>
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
