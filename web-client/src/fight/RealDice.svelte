<!-- @component Takes the faces of real d20s, where the table allows them. -->
<script lang="ts">
  import { useDesk } from '../table/desk.svelte';

  const { board, store } = useDesk();
  const labels = ['Your d20', 'Your second d20'];
  const shown = $derived(
    board.actions.realDice.some((face) => face !== null) ? labels : labels.slice(0, 1),
  );
</script>

{#if store.view.table.options['real-dice']}
  <span class="row" title="The face of a real die for your next roll. Empty, the server rolls.">
    {#each shown as label, index (label)}
      <input
        type="number"
        min="1"
        max="20"
        placeholder={index === 0 ? 'd20' : '2nd'}
        aria-label={label}
        bind:value={board.actions.realDice[index]}
      />
    {/each}
  </span>
{/if}

<style>
  .row {
    flex: none;
    gap: var(--space-1);
  }
  .row input[type='number'] {
    width: 3.75rem;
    height: 2rem;
    padding-right: 0;
  }
</style>
