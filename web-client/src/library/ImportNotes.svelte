<!-- @component What the last import added, and what in it is left to the DM. -->
<script lang="ts">
  import type { Handle } from '../protocol/generated';
  import Fold from '../sheet/parts/Fold.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  /** With an entry, it speaks of that one only. */
  let { entry }: { entry?: Handle } = $props();

  const { library } = useDesk();
  const added = $derived(
    library.imported.filter((each) => entry === undefined || each.entry === entry),
  );
  const warned = $derived(added.filter(({ warnings }) => warnings.length > 0));
  const [only] = $derived(added.length === 1 ? added : []);
</script>

{#snippet notes(warnings: string[])}
  {#each warnings as warning, index (index)}<p class="hint">{warning}</p>{/each}
{/snippet}

{#if added.length > 0}
  <div class="notes" role="status" aria-label="Import">
    <div class="row spread">
      <strong>
        Imported {only?.name ?? `${added.length} creatures`}{#if warned.length > 0}, {only
            ? ''
            : `${warned.length} `}with notes{/if}
      </strong>
      <IconButton
        icon="x"
        label="Dismiss the import’s notes"
        onclick={() => (library.imported = [])}
      />
    </div>
    {#if only}
      {@render notes(only.warnings)}
    {:else}
      <ul>
        {#each warned as { entry, name, warnings } (entry)}
          <Fold {name} summary={warnings.length === 1 ? '1 note' : `${warnings.length} notes`}
            >{@render notes(warnings)}</Fold
          >
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  .notes {
    padding: 0 var(--space-1) 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  strong {
    padding: var(--space-2) 0;
    color: #f7d3a1;
    font-size: var(--text-small);
    font-weight: 600;
  }
  ul {
    max-height: 11rem;
    overflow-y: auto;
  }
  .notes > p,
  ul:has(:global(li)) {
    padding: 0 var(--space-2) var(--space-2) 0;
  }
</style>
