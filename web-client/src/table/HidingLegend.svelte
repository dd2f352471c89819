<script lang="ts">
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const { board } = useDesk();
</script>

{#if board.showsHidingPlaces && board.hider !== undefined}
  <div class="floating row legend" role="group" aria-label="Hiding places">
    <strong class="clipped">{board.view.tokens[board.hider]?.name} would be</strong>
    <span class="row"><i class="hidden"></i>hidden from all</span>
    <span class="row"><i class="located"></i>located, not seen</span>
    <IconButton icon="x" label="Stop shading" onclick={() => (board.showsHidingPlaces = false)} />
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
</style>
