<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { EditLight, Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Switch from '../widgets/Switch.svelte';
  import LightForm from './LightForm.svelte';

  let { light }: { light: Handle } = $props();

  const { session, store } = useDesk();
  const info = $derived(store.view.lights[light]);

  function edit(change: Omit<EditLight, 'type' | 'light'>) {
    return session.send({ type: 'edit-light', light, ...change });
  }
</script>

{#if info}
  <div class="stack">
    <h2>Light</h2>
    <LightForm fields={info.light} onedit={edit} />
    <Switch label="Lit" on={info.lit} onedit={(lit) => edit({ lit })} />
    <button class="danger" onclick={() => session.send({ type: 'remove-light', light })}>
      <Icon name="trash" />Remove
    </button>
  </div>
{/if}
