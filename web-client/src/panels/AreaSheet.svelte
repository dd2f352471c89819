<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import AreaForm from './AreaForm.svelte';

  let { area }: { area: Handle } = $props();

  const { session, store } = useDesk();
  const fields = $derived(store.view.areas[area]);
</script>

{#if fields}
  <div class="stack">
    <h2>Area</h2>
    <AreaForm {fields} onedit={(edit) => session.send({ type: 'edit-area', area, ...edit })} />
    <p class="hint">Drag it to move it, or a dot on its edge to reshape it.</p>
    <button class="danger" onclick={() => session.send({ type: 'remove-area', area })}>
      <Icon name="trash" />Remove
    </button>
  </div>
{/if}
