<!-- @component The key to what the map shades for the selected creature. -->
<script lang="ts">
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const { board } = useDesk();
</script>

{#if board.shading && board.hider !== undefined}
  {@const token = board.view.tokens[board.hider]}
  <div class="floating row legend" role="group" aria-label="Key to the shading">
    {#if board.shading === 'hiding-places'}
      <strong class="clipped">{token?.name} would be</strong>
      <span class="row"><i class="hidden"></i>hidden from all</span>
      <span class="row"><i class="located"></i>located, not seen</span>
    {:else}
      <strong class="clipped">Unless silent, {token?.name} is heard</strong>
      <span class="row"><i class="heard"></i>even while hiding</span>
      <span class="row"><i class="heard outer"></i>when not hiding</span>
    {/if}
    <IconButton icon="x" label="Stop shading" onclick={() => (board.shading = undefined)} />
  </div>
{/if}

<style>
  .legend {
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding-left: var(--space-3);
    font-size: var(--text-small);
  }
  i {
    width: 1rem;
    height: 1rem;
  }
  .hidden {
    border: 2px solid var(--secret);
    background: color-mix(in srgb, var(--secret) 30%, transparent);
  }
  .located {
    border: 2px dashed var(--accent);
    background: radial-gradient(var(--accent) 1px, transparent 1.5px) 0 0 / 6px 6px;
  }
  .heard {
    border: 2px solid var(--earshot);
    background: color-mix(in srgb, var(--earshot) 20%, transparent);
  }
  .outer {
    border-style: dotted;
  }
</style>
