<!-- @component Lays a scene’s picture on the grid, or gives it a scale. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { reasonOf } from '../../net/api';
  import type { Handle, SceneInfo } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import Confirm from '../../widgets/Confirm.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Notice from '../../widgets/Notice.svelte';
  import { Alignment } from './alignment.svelte';
  import Choices from './Choices.svelte';
  import { sizeOf } from './lattice';
  import Preview from './Preview.svelte';
  import { wholePicture } from './whole-picture';

  let { scene, info }: { scene: Handle; info: SceneInfo } = $props();

  const { address, importer, session, store } = useDesk();
  const closed = new AbortController();
  onDestroy(() => closed.abort());
  const loading = untrack(async () => {
    const picture = await wholePicture(address, scene, closed.signal);
    return { picture, alignment: new Alignment(picture.pixels, info, picture) };
  });

  let busy = $state(false);
  let refusal = $state<string>();
  const onclose = () => (importer.aligning = undefined);
  let confirming = $state(false);
  const { explored, walls } = $derived(store.view);
  const inUse = $derived(Object.keys({ ...explored, ...walls }).length > 0);

  async function align({ command }: Alignment) {
    busy = true;
    refusal = await session.connection.attempt({ ...command, scene });
    busy = false;
    if (!refusal) importer.aligned();
  }
</script>

<Dialog title="Line up the grid" page {onclose}>
  {#await loading}
    <progress aria-label="Loading the picture"></progress>
  {:then { picture, alignment }}
    {@const { columns, rows } = sizeOf(alignment.command.frame)}
    <div class="halves">
      <Preview {alignment} {picture} />
      <div class="stack choices"><Choices {alignment} /></div>
    </div>
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <div class="row ending">
      <p class="hint grow">
        {#if !alignment.overview}The map will be {columns} × {rows} squares of 5 ft.{/if}
      </p>
      <button class="quiet" onclick={onclose}>Not now</button>
      <button
        class="primary"
        disabled={busy}
        onclick={() => (inUse ? (confirming = true) : align(alignment))}
      >
        {alignment.overview ? 'Use this scale' : 'Use this grid'}
      </button>
    </div>
    {#if confirming}
      <Confirm
        title="Start the fog over?"
        yes="Line it up"
        onyes={() => align(alignment)}
        onclose={() => (confirming = false)}
      >
        Walls, lights and creatures keep their places on the picture. What has been explored is
        forgotten, and nothing done in this scene so far can be undone.
      </Confirm>
    {/if}
  {:catch failure}
    <Notice>The picture did not load. {reasonOf(failure)}</Notice>
  {/await}
</Dialog>

<style>
  .halves {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 17rem;
    gap: var(--space-4);
    min-height: 0;
  }
  .choices {
    gap: var(--space-5);
    padding: 3px;
    overflow-y: auto;
  }
  @media (max-width: 720px) {
    .halves {
      grid-template: 1fr 1fr / 1fr;
    }
    .choices {
      gap: var(--space-3);
    }
  }
</style>
