<!-- @component One entry of the palette, to read and to use. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { pressPlace } from '../library/gestures';
  import Placing from '../library/Placing.svelte';
  import type { RandomTable } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import SpellText from '../sheet/parts/SpellText.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Markdown from '../widgets/Markdown.svelte';
  import ItemPage from './ItemPage.svelte';
  import MonsterPage from './MonsterPage.svelte';
  import type { Entry } from './palette.svelte';
  import TableRoller from './TableRoller.svelte';
  import TableRows from './TableRows.svelte';

  interface Props {
    entry: Entry;
    roll: (table: RandomTable, secret: boolean) => void;
    befalls: boolean;
    scroller?: HTMLElement;
  }
  let { entry, roll, befalls = $bindable(), scroller = $bindable() }: Props = $props();

  const desk = useDesk();
  const { palette, roller, store } = desk;
  const { name, group, text, page } = $derived(entry);
  const onroll = (formula: string) => roller.formula(formula, name);
</script>

<div class="row head">
  <span class="back">
    <IconButton icon="arrow-left" label="Back" onclick={() => (palette.isReading = false)} />
  </span>
  <div>
    <p class="overline">{page.kind === 'monster' ? page.listing.subtitle : group}</p>
    <h2>{name}</h2>
  </div>
</div>

<!-- Keys must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="stack body" role="group" aria-label={name} tabindex="0" bind:this={scroller}>
  {#if page.kind === 'prose'}
    <div class="prose"><Markdown {text} onroll={store.onlyWatches ? undefined : onroll} /></div>
  {:else if page.kind === 'table'}
    <TableRows table={page.table} />
  {:else if page.kind === 'item'}
    <ItemPage item={page.item} />
  {:else if page.kind === 'spell'}
    {@const { school, classes = [] } = page.spell}
    <SpellText spell={page.spell} />
    <p class="hint">{school} · {classes.map(spelledOut).join(', ')}</p>
  {:else}
    <MonsterPage source={page.listing.source} />
  {/if}
</div>

{#if page.kind === 'table'}
  <div class="foot"><TableRoller table={page.table} {roll} bind:befalls /></div>
{:else if page.kind === 'monster'}
  <div class="foot placing">
    <Placing />
    <button
      class="primary"
      onclick={(event) => {
        pressPlace(desk, page.listing, event);
        palette.isOpen = false;
      }}
    >
      <Icon name="map-pin-plus" />Place on the {store.isStage ? 'stage' : 'map'}
    </button>
  </div>
{/if}

<style>
  .head {
    padding: var(--space-4) var(--space-5) var(--space-2);
  }
  h2 {
    font-size: var(--text-title);
  }
  .back {
    display: none;
  }
  .body {
    flex: 1;
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow-y: auto;
    outline-offset: -2px;
  }
  .prose :global {
    table {
      font-size: var(--text-small);
      font-variant-numeric: tabular-nums;
      overflow-wrap: normal;
    }
    :is(th, td) {
      vertical-align: baseline;
    }
    th {
      border-color: var(--line-strong);
      color: var(--muted);
      font-size: var(--text-tiny);
    }
    td:first-child {
      font-weight: 600;
    }
    h3:not(:first-child) {
      margin-top: var(--space-2);
    }
    li + li {
      margin-top: var(--space-1);
    }
  }
  .foot {
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }
  .placing {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2) var(--space-3);
  }
  @media (max-width: 720px) {
    .back {
      display: block;
      flex: none;
    }
    .head {
      padding: var(--space-2) var(--space-4) 0 var(--space-1);
    }
    h2 {
      font-size: var(--text-large);
    }
    .body,
    .foot {
      padding-inline: var(--space-4);
    }
    .placing {
      grid-template-columns: 1fr;
    }
  }
</style>
