<!-- @component Picks among some creatures. -->
<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import { toggled } from '../protocol/collections';
  import type { Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';

  let { among, chosen = $bindable() }: { among: Handle[]; chosen: Handle[] } = $props();

  const { store } = useDesk();
</script>

<div class="chips" role="group" aria-label="Who">
  {#each new Set(among) as creature (creature)}
    {@const token = store.view.tokens[creature]}
    {#if token}
      <button
        type="button"
        aria-pressed={chosen.includes(creature)}
        onclick={() => (chosen = toggled(chosen, creature))}
      >
        <Portrait icon={token.icon} side={token.side} size={22} />{nameOf(token)}
      </button>
    {/if}
  {:else}
    <p class="hint">Nobody is here.</p>
  {/each}
</div>

<style>
  div {
    max-height: 8rem;
    overflow-y: auto;
  }
  .chips button {
    padding-left: 2px;
  }
</style>
