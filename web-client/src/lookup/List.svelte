<!-- @component What the palette has found. Its keys are the box's, which keeps the focus. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { RandomTable } from '../protocol/generated';
  import ConditionIcon from '../rules/ConditionIcon.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { isPhone } from '../widgets/device';
  import { idOf, type Entry } from './palette.svelte';
  import { excerptOf } from './ranking';
  import { shelves } from './shelves';

  interface Props {
    read: (entry: Entry) => void;
    roll: (table: RandomTable, secret: boolean) => void;
  }
  let { read, roll }: Props = $props();

  const { palette } = useDesk();
  const { current, found, isSearching, listed } = $derived(palette);
  const currentId = $derived(current && idOf(current));
  const ways = [
    { secret: true, icon: 'eye-off', how: 'in secret' },
    { secret: false, icon: 'dices', how: 'in the open' },
  ] as const;

  $effect(() => {
    void listed;
    if (currentId) document.getElementById(currentId)?.scrollIntoView({ block: 'nearest' });
  });

  /** Beside the list, the page needs no focus, and typing can go on. */
  const choose = (entry: Entry) => (isPhone() ? read(entry) : palette.read(entry));
</script>

<div
  id="lookup-list"
  role="grid"
  aria-label="Entries"
  tabindex="-1"
  onmousedown={(event) => event.preventDefault()}
>
  {#each listed as entry, index (entry.key)}
    {@const { name, group, aside, page } = entry}
    {#if !isSearching && group !== listed[index - 1]?.group}
      <div role="row" class="heading"><span role="rowheader" class="overline">{group}</span></div>
    {/if}
    <div role="row" class="entry" aria-selected={entry === current}>
      <div role="gridcell" class="grow" id={idOf(entry)}>
        <button class="choice" tabindex="-1" onclick={() => choose(entry)}>
          {#if entry.condition}
            <ConditionIcon id={entry.condition} />
          {:else}
            <Icon name={shelves[entry.shelf].icon} />
          {/if}
          <span class="grow">
            <span class="clipped name">{name}</span>
            {#if isSearching}
              <span class="clipped hint">{excerptOf(entry, palette.query) ?? group}</span>
            {/if}
          </span>
          {#if aside}<span class="hint aside">{aside}</span>{/if}
        </button>
      </div>
      {#if page.kind === 'table'}
        {#each ways as { secret, icon, how } (how)}
          <div role="gridcell" class="way">
            <button
              class="quiet square"
              tabindex="-1"
              title="Roll {how}"
              aria-label="Roll on {name} {how}"
              onclick={() => (choose(entry), roll(page.table, secret))}><Icon name={icon} /></button
            >
          </div>
        {/each}
      {/if}
    </div>
  {/each}
  {#if found.length > listed.length}
    <div role="row" class="heading">
      <span role="gridcell" class="hint"
        >{found.length - listed.length} more. Type on, or pick a shelf.</span
      >
    </div>
  {/if}
</div>

<style>
  #lookup-list {
    padding: var(--space-2);
    overflow-y: auto;
  }
  .heading {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }
  .heading:first-child {
    padding-top: var(--space-1);
  }
  .entry {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }
  .entry:hover {
    background: var(--raised);
  }
  [role='gridcell'] {
    display: flex;
    scroll-margin-block: 2.5rem var(--space-2);
  }
  .choice {
    flex: 1;
    gap: var(--space-3);
    padding-block: var(--space-1);
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-align: left;
  }
  .clipped {
    display: block;
  }
  .name {
    color: var(--text);
  }
  .aside,
  .way {
    flex: none;
  }
  @media (min-width: 721px), (pointer: fine) {
    .entry[aria-selected='true'] {
      background: var(--accent-wash);
      box-shadow: inset 2px 0 var(--accent);
    }
    [aria-selected='true'] .choice {
      color: var(--accent);
    }
  }
</style>
