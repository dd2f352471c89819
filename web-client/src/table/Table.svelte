<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import AimBar from '../fight/AimBar.svelte';
  import TurnOrder from '../fight/TurnOrder.svelte';
  import OpenHandout from '../handouts/OpenHandout.svelte';

  import Lookup from '../lookup/Lookup.svelte';
  import MapView from '../map/MapView.svelte';
  import { home } from '../net/api';
  import { homeFragment } from '../net/routes';
  import Panel from '../panels/Panel.svelte';
  import LootNews from '../party/LootNews.svelte';

  import type { SeatAddress } from '../protocol/generated';
  import DeadEnd from '../screens/DeadEnd.svelte';
  import Page from '../screens/Page.svelte';
  import { Remembered } from '../store/remembered.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import ActionBar from './ActionBar.svelte';
  import Alerts from './Alerts.svelte';
  import { bookmarkScene } from './bookmark';
  import BorrowedView from './BorrowedView.svelte';
  import { Desk, provideDesk } from './desk.svelte';

  import FileDrop from './FileDrop.svelte';
  import { keyDown } from './keys';
  import Legend from './Legend.svelte';
  import Menu from './Menu.svelte';

  import Notices from './Notices.svelte';
  import Prompts from './Prompts.svelte';
  import Rail from './Rail.svelte';
  import SceneNotices from './SceneNotices.svelte';
  import Situation from './Situation.svelte';
  import TabTitle from './TabTitle.svelte';
  import ToolBar from './ToolBar.svelte';
  import TopBar from './TopBar.svelte';

  let { address }: { address: SeatAddress } = $props();

  const desk = provideDesk(new Desk(untrack(() => address)));
  const { board, session, store, toolbox } = desk;
  const careful = new Remembered('earshot.careful-walks', true);
  board.careful = careful.on;
  const isDm = $derived(store.isDm);

  onMount(() => {
    session.connection.open();
    return () => session.connection.close();
  });

  $effect(() => {
    if (store.scene !== undefined && !store.viewingAs) bookmarkScene(store.scene);
  });

  $effect(() => {
    careful.on = board.careful;
  });

  // Only the home page's card says which table is the demo.
  $effect(() => {
    if (!isDm) return;
    home().then(
      ({ tables }) =>
        (desk.hasGuide = tables.some((card) => card.demo && card.address.table === address.table)),
      () => undefined,
    );
  });

  $effect.pre(() => {
    void store.viewingAs;
    untrack(() => desk.letGo());
  });

  $effect.pre(() => {
    if (session.era > 0) untrack(() => desk.startOver());
  });
</script>

<TabTitle />
<svelte:window
  onkeydown={(event) => keyDown(desk, event)}
  onkeyup={({ key }) => (desk.spaceHeld &&= key !== ' ')}
  onblur={() => (desk.spaceHeld = false)}
/>

{#if session.status === 'forbidden'}
  <Lazy load={() => import('./Unseated.svelte')} />
{:else if session.status === 'displaced'}
  <DeadEnd title="This seat is open in newer tabs">
    <p>One seat can have only so many tabs, so the oldest gives way.</p>
    <button class="primary" onclick={() => session.connection.open()}>Play in this tab</button>
  </DeadEnd>
{:else if store.seat === undefined && session.trouble}
  <DeadEnd title="This table does not open">
    <p>{session.trouble}</p>
    <p>This page keeps trying.</p>
    <a class="button" href={homeFragment}>Your tables</a>
  </DeadEnd>
{:else if store.seat === undefined}
  <Page>
    <Empty icon="dices" title="Finding your seat">
      <progress aria-label="Connecting"></progress>
      {#if session.status === 'lost'}<p>The server is not answering. Still trying.</p>{/if}
    </Empty>
  </Page>
{:else}
  <div class={['frame', { borrowed: store.viewingAs }]}>
    {#if store.viewingAs}<BorrowedView name={store.viewingAs.name} />{/if}
    {#if desk.hasGuide && desk.guiding.on}<Lazy load={() => import('../guide/Guide.svelte')} />{/if}
    <div class="table">
      <main class={{ bare: store.role === 'screen' }}>
        {#if store.role !== 'screen'}<TopBar /><Rail />{/if}
        {#if store.isStage}
          <Lazy load={() => import('../stage/StageView.svelte')} />
        {:else if store.sceneInfo}
          <MapView />
        {:else}
          <Lazy load={() => import('./NoScene.svelte')} />
        {/if}
        {#if store.role === 'screen'}<Lazy load={() => import('../screen/Screen.svelte')} />{/if}
        <div class="column top">
          <TurnOrder /><Situation /><SceneNotices /><Alerts />{#if isDm}<Lazy
              load={() => import('../library/Arrivals.svelte')}
            />{:else if !store.onlyWatches}<LootNews />{/if}<Notices />
        </div>
        <div class="column bottom">
          <Prompts />
          <Legend />
          {#if toolbox.aiming}
            <AimBar aiming={toolbox.aiming} />
          {:else if toolbox.name !== 'select'}
            <ToolBar />
          {:else if !store.onlyWatches}
            <ActionBar />
          {/if}
        </div>
        {#if desk.menu}<Menu {...desk.menu} />{/if}
      </main>
      {#if store.role !== 'screen'}<Panel />{/if}
    </div>
  </div>
  {#if isDm || desk.dialog}<Lazy load={() => import('./Dialogs.svelte')} />{/if}
  {#if store.role !== 'screen'}<Lookup />{/if}
  <OpenHandout />
  <FileDrop />
{/if}

<style>
  .frame {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .borrowed {
    padding: var(--space-1) 0.375rem 0.375rem;
    background: var(--secret);
  }
  .table {
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: clip;
    background: var(--page);
  }
  .borrowed .table {
    border-radius: var(--radius);
  }
  main {
    position: relative;
    display: grid;
    flex: 1;
    overflow: clip;
    container-type: size;
  }
  .column {
    position: absolute;
    z-index: 3;
    container-type: inline-size;
    inset-inline: var(--space-3);
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }
  .column :global(.floating) {
    pointer-events: auto;
  }
  .top {
    top: 4.25rem;
    inset-inline: 4rem;
  }
  .bare .top {
    top: var(--space-4);
  }
  .bottom {
    bottom: var(--space-3);
  }
  @media (max-width: 720px) {
    .table {
      flex-direction: column;
    }
    .top {
      right: var(--space-3);
    }
  }
</style>
