<!-- @component How the next check or save is rolled. -->
<script lang="ts">
  import { spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';

  const { roller, store } = useDesk();
</script>

<div class="row" role="group" aria-label="Next roll">
  <span class="hint grow">Next roll</span>
  {#each ['advantage', 'disadvantage'] as const as mode (mode)}
    {@const pressed = roller.mode === mode}
    <SmallButton {pressed} onclick={() => (roller.mode = pressed ? undefined : mode)}>
      {spelledOut(mode)}
    </SmallButton>
  {/each}
  {#if store.view.table.options['real-dice']}
    <input
      class="faces"
      aria-label="Faces of your own d20s"
      placeholder="d20"
      bind:value={roller.faces}
    />
  {/if}
</div>

<style>
  input.faces {
    width: 3.25rem;
    height: 1.75rem;
  }
</style>
