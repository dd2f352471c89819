<!-- @component Goes beside a setting that does nothing while the table's keen senses are off. -->
<script lang="ts">
  import { useDesk } from '../table/desk.svelte';

  const { session, store } = useDesk();
  const option = 'keen-senses';
</script>

{#if store.isDm && !store.view.table.options[option]}
  <div class="row spread">
    <p class="hint">Keen senses are off at this table.</p>
    <button onclick={() => session.send({ type: 'edit-table', options: { [option]: true } })}
      >Turn them on</button
    >
  </div>
{/if}

<style>
  button {
    flex: none;
  }
</style>
