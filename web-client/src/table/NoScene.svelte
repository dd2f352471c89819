<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Empty from '../widgets/Empty.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
</script>

{#if desk.store.isDm}
  <Empty icon="map" title="Drop a map here">
    <p>
      A Universal VTT file (.dd2vtt, .uvtt) brings its walls, doors and lights with it. A plain PNG,
      JPEG or WebP works too.
    </p>
    <div class="row">
      <button class="primary" onclick={() => desk.importer.choose()}>
        <Icon name="image-up" />Choose a file
      </button>
      <button onclick={() => (desk.dialog = { name: 'blank-scene' })}>Start a blank map</button>
    </div>
  </Empty>
{:else if desk.store.role === 'screen'}
  <Empty icon="monitor" title="The DM is setting the scene">
    <p>This screen shows what the party sees, once it stands on a map.</p>
  </Empty>
{:else if !desk.store.view.table.options['watch-when-down']}
  <Empty icon="eye-off" title="You have no eyes on the map">
    <p>
      At this table you see only through a character of your own. You can chat and roll dice until
      the DM gives you one.
    </p>
  </Empty>
{:else}
  <Empty icon="map" title="The DM is setting the scene">
    <p>The map appears once a character stands on it. You can chat and roll dice meanwhile.</p>
  </Empty>
{/if}
