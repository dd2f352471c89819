<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { EditLight, Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Switch from '../widgets/Switch.svelte';
  import LightForm from './LightForm.svelte';

  /** A `heading` brings its own way to remove the light. */
  let { light, heading }: { light: Handle; heading?: Snippet } = $props();

  const { session, store } = useDesk();
  const info = $derived(store.view.lights[light]);

  function edit(change: Omit<EditLight, 'type' | 'light'>) {
    return session.send({ type: 'edit-light', light, ...change });
  }
</script>

{#if info}
  <div class="stack">
    {#if heading}{@render heading()}{:else}<h2>Light</h2>{/if}
    <LightForm fields={info.light} onedit={edit} />
    <Switch label="Lit" on={info.lit} onedit={(lit) => edit({ lit })} />
    {#if !heading}<button
        class="danger"
        onclick={() => session.send({ type: 'remove-light', light })}
      >
        <Icon name="trash" />Remove
      </button>{/if}
  </div>
{/if}
