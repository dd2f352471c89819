<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import MapView from '../map/MapView.svelte';
  import { homeFragment } from '../net/routes';
  import Panel from '../panels/Panel.svelte';
  import type { SeatAddress } from '../protocol/generated';
  import DeadEnd from '../screens/DeadEnd.svelte';
  import Page from '../screens/Page.svelte';
  import Empty from '../widgets/Empty.svelte';
  import ActionBar from './ActionBar.svelte';
  import { bookmarkScene } from './bookmark';
  import { Desk, provideDesk } from './desk.svelte';
  import Dialogs from './Dialogs.svelte';
  import FileDrop from './FileDrop.svelte';
  import { keyDown } from './keys';
  import Menu from './Menu.svelte';
  import NoScene from './NoScene.svelte';
  import Notices from './Notices.svelte';
  import Prompts from './Prompts.svelte';
  import Rail from './Rail.svelte';
  import ToolBar from './ToolBar.svelte';
  import TopBar from './TopBar.svelte';

  let { address }: { address: SeatAddress } = $props();

  const desk = provideDesk(new Desk(untrack(() => address)));
  const { session, store, toolbox } = desk;

  onMount(() => {
    session.connection.open();
    return () => session.connection.close();
  });

  $effect(() => {
    if (store.scene !== undefined) bookmarkScene(store.scene);
  });
</script>

<svelte:head><title>{store.view.table.name || 'Table'} · Earshot</title></svelte:head>
<svelte:window
  onkeydown={(event) => keyDown(desk, event)}
  onkeyup={({ key }) => (desk.spaceHeld &&= key !== ' ')}
  onblur={() => (desk.spaceHeld = false)}
/>

{#if session.status === 'forbidden'}
  <DeadEnd title="This is not your seat">
    <p>This browser does not hold that seat. Ask your DM for a new link to it.</p>
    <a class="button" href={homeFragment}>Your tables</a>
  </DeadEnd>
{:else if session.status === 'displaced'}
  <DeadEnd title="This seat is open in newer tabs">
    <p>One seat can have only so many tabs, so the oldest gives way.</p>
    <button class="primary" onclick={() => session.connection.open()}>Play in this tab</button>
  </DeadEnd>
{:else if store.seat === undefined}
  <Page>
    <Empty icon="dices" title="Finding your seat">
      <progress aria-label="Connecting"></progress>
      {#if session.status === 'lost'}<p>The server is not answering. Still trying.</p>{/if}
    </Empty>
  </Page>
{:else}
  <div class="table">
    <main>
      <TopBar />
      <Rail />
      {#if store.sceneInfo}<MapView />{:else}<NoScene />{/if}
      <div class="column top"><Notices /></div>
      <div class="column bottom">
        <Prompts />{#if toolbox.name === 'select'}<ActionBar />{:else}<ToolBar />{/if}
      </div>
      {#if desk.menu}<Menu {...desk.menu} />{/if}
    </main>
    <Panel />
  </div>
  <Dialogs />
  <FileDrop />
{/if}

<style>
  .table {
    position: fixed;
    inset: 0;
    display: flex;
  }
  main {
    position: relative;
    display: grid;
    flex: 1;
    overflow: clip;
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
    top: 4.5rem;
  }
  .bottom {
    bottom: var(--space-3);
  }
  @media (max-width: 720px) {
    .table {
      flex-direction: column;
    }
  }
</style>
