<script lang="ts">
  import type { Brightness } from '../protocol/generated';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const { session, store } = useDesk();
  const levels = [
    { ambient: 'bright', icon: 'sun', label: 'Bright light' },
    { ambient: 'dim', icon: 'sunset', label: 'Dim light' },
    { ambient: 'dark', icon: 'moon', label: 'Darkness' },
  ] as const;

  function set(ambient: Brightness) {
    const { scene } = store;
    if (scene !== undefined) void session.send({ type: 'edit-scene', scene, ambient });
  }
</script>

<div class="floating row" role="group" aria-label="Ambient light">
  {#each levels as { ambient, icon, label } (ambient)}
    <IconButton
      {icon}
      {label}
      pressed={store.sceneInfo?.ambient === ambient}
      onclick={() => set(ambient)}
    />
  {/each}
</div>

<style>
  div {
    flex: none;
  }
</style>
