<!-- @component One creature of the library, with what can be done with it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type * as wire from '../protocol/generated';
  import { introduction } from '../sheet/summaries';
  import { useDesk } from '../table/desk.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import { Entry } from './entry.svelte';
  import EntrySheet from './EntrySheet.svelte';
  import { draggable, pressPlace } from './gestures';
  import ImportNotes from './ImportNotes.svelte';
  import type { Listing } from './listings';
  import Placing from './Placing.svelte';
  import StatBlock from './StatBlock.svelte';

  let { listing }: { listing: Listing } = $props();

  const desk = useDesk();
  const { library, session, store } = desk;
  const { source, hero } = untrack(() => listing);
  const handle = source.shelf === 'own' ? source.entry : undefined;
  const entry = handle === undefined ? undefined : new Entry(session, handle);
  const side = hero ? 'party' : 'neutral';
  let shipped = $state.raw<wire.StatBlock>();
  let removing = $state(false);

  if (entry) void entry.fetch();
  else void library.blockOf(source).then((block) => (shipped = block));
  const block = $derived(entry?.found?.block ?? shipped);
</script>

<div class="row top">
  <button class="quiet" onclick={() => library.open(undefined)}
    ><Icon name="arrow-left" />Back</button
  >
  <span class="grow"></span>
  {#if block && !entry && store.isDm}
    <SmallButton icon="copy" onclick={() => library.add(block)}>Copy and change</SmallButton>
  {:else if block && entry}
    {#if store.isDm}
      <SmallButton
        icon={library.editing ? 'check' : 'pencil'}
        onclick={() => (library.editing = !library.editing)}
      >
        {library.editing ? 'Done' : 'Edit'}
      </SmallButton>
      {#if !hero}<IconButton
          icon="copy"
          label="Copy and change"
          onclick={() => library.add(block)}
        />{/if}
    {/if}
    <IconButton icon="trash" label="Remove from the library" onclick={() => (removing = true)} />
  {/if}
</div>

<!-- Keys must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label={listing.name} tabindex="0">
  <div class="stack body">
    {#if entry}<ImportNotes entry={handle} />{/if}
    {#if entry?.found && library.editing}
      <EntrySheet
        found={entry.found}
        {side}
        editor={entry.editor}
        onedit={(edit) => entry.edit(edit)}
      />
    {:else if block}
      <div class="row who" {...store.isDm ? draggable(desk, listing) : {}}>
        <Portrait icon={block.icon} {side} size={56} />
        <div>
          <h2>{block.name}</h2>
          <p class="hint">{introduction(block).subtitle}</p>
        </div>
      </div>
      <StatBlock {block} derived={entry?.found?.derived} />
    {:else}
      <progress aria-label="Fetching the stat block"></progress>
    {/if}
  </div>
</div>

<div class="stack tight foot">
  {#if store.isDm}
    {#if !hero}<Placing />{/if}
    <button class="primary" onclick={(event) => pressPlace(desk, listing, event)}>
      <Icon name="map-pin-plus" />Place on the {store.isStage ? 'stage' : 'map'}
    </button>
  {:else if entry}
    <p class="hint">Your DM has been told, and will place it on the map. You can go on editing.</p>
  {:else if block}
    <button class="primary" onclick={() => library.add(block)}>
      <span class="clipped">Play {block.name}</span>
    </button>
  {/if}
</div>

{#if removing && handle !== undefined}
  <Confirm
    title="Remove {listing.name}?"
    yes="Remove it"
    onyes={() => session.send({ type: 'remove-block', entry: handle })}
    onclose={() => (removing = false)}
  >
    It leaves the library. Any that stand on a map stay there.
  </Confirm>
{/if}

<style>
  .top {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
  }
  .scroller {
    flex: 1;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .body {
    padding: var(--space-1) var(--space-4) var(--space-4);
  }
  .who {
    gap: var(--space-3);
  }
  h2 {
    font-size: 1.25rem;
  }
  div.stack.foot {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
