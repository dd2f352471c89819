<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Empty from '../widgets/Empty.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { store } = desk;
  const seat = $derived(store.seat === undefined ? undefined : store.view.seats[store.seat]);
  const watches = $derived(store.view.table.options['watch-when-down']);
  const waiting = $derived(
    Object.values(store.view.library).find(({ owner }) => owner === store.seat)?.summary,
  );
</script>

{#if store.isDm}
  <Empty icon="map" title="Drop a map here">
    <p>
      Any PNG, JPEG or WebP will do. A Universal VTT file or a Foundry scene brings its walls, doors
      and lights with it.
    </p>
    <div class="row">
      <button class="primary" onclick={() => desk.importer.choose()}>
        <Icon name="image-up" />Choose a file
      </button>
      <button onclick={() => (desk.dialog = { name: 'blank-scene' })}>Start a blank map</button>
    </div>
  </Empty>
{:else if store.role === 'screen'}
  <Empty icon="monitor" title="The DM is setting the scene">
    <p>This screen shows what the party sees, once it stands on a map.</p>
  </Empty>
{:else if seat?.away}
  <Empty icon="user-round-x" title="You are marked as away">
    <p>The map comes back with your character.</p>
  </Empty>
{:else if waiting}
  <Empty icon="hourglass" title="{waiting.name} is ready">
    <p>
      They wait in the Library until your DM puts them on the map. You can chat and roll dice
      meanwhile.
    </p>
  </Empty>
{:else}
  <Empty icon="sparkles" title={watches ? `Welcome, ${seat?.name}` : 'You have no eyes on the map'}>
    <p>
      {#if watches}
        The DM is setting the scene. All that you need is a character.
      {:else}
        At this table you see only through a character of your own.
      {/if}
      Take one that is ready to play, make your own, or wait for your DM to give you one.
    </p>
    <div class="row">
      <button class="primary" onclick={() => (desk.panel = 'library')}>
        <Icon name="user-plus" />Choose a character
      </button>
      <button onclick={() => (desk.panel = 'log')}><Icon name="message-square" />Say hello</button>
    </div>
  </Empty>
{/if}
