<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import AreaForm from './AreaForm.svelte';

  /** A `heading` brings its own way to remove the area. */
  let { area, heading }: { area: Handle; heading?: Snippet } = $props();

  const { session, store } = useDesk();
  const fields = $derived(store.view.areas[area]);
</script>

{#if fields}
  <div class="stack">
    {#if heading}{@render heading()}{:else}<h2>Area</h2>{/if}
    <AreaForm {fields} onedit={(edit) => session.send({ type: 'edit-area', area, ...edit })} />
    <p class="hint">Drag it to move it, or a dot on its edge to reshape it.</p>
    {#if !heading}<button
        class="danger"
        onclick={() => session.send({ type: 'remove-area', area })}
      >
        <Icon name="trash" />Remove
      </button>{/if}
  </div>
{/if}
