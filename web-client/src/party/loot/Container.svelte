<!-- @component A chest or a body. One that is closed, which only the DM has, is folded up. -->
<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import Portrait from '../../icons/Portrait.svelte';
  import type { Handle, Keeper, LootInfo } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { creatureKeeper, goodsText, stash } from '../goods';
  import GoodsList from './GoodsList.svelte';
  import Stocking from './Stocking.svelte';

  let { handle, loot, taker }: { handle: Handle; loot: LootInfo; taker?: Handle } = $props();

  const { party, session, store } = useDesk();
  const { name, goods, open = false } = $derived(loot);
  const keeper: Keeper = $derived({ kind: 'loot', handle });
  const contents = $derived(goodsText(goods));
  const picked = $derived(party.container === handle);
  const { look, lock } = $derived(
    (store.isDm && store.view.fixtures[handle]) || { look: undefined, lock: undefined },
  );
  const icon = $derived(look?.type === 'container' ? look.icon : undefined);

  const moveAll = (to: Keeper) => session.send({ type: 'move-goods', from: keeper, to });

  function bringIntoSight(card: HTMLElement) {
    if (picked) card.scrollIntoView({ block: 'nearest' });
  }

  function setOpen(open: boolean) {
    party.container = open ? handle : undefined;
    return session.send({ type: 'edit-fixture', fixture: handle, open });
  }
</script>

{#snippet title()}
  <span class="emblem">
    {#if icon}<Portrait {icon} size={24} />{:else}<Icon
        name={open ? 'package-open' : 'package'}
      />{/if}
  </span>
  <span class="grow">
    <strong class="clipped">{name}</strong>
    {#if !open}
      <span class="hint clipped">{lock ? 'Locked · ' : ''}{contents || 'Empty'}</span>
    {:else if store.isDm}
      <span class="hint">Open to the party</span>
    {/if}
  </span>
{/snippet}

<div class={['stack tight card', { open }]} role="group" aria-label={name} {@attach bringIntoSight}>
  <div class="row">
    {#if open}
      <div class="row title">{@render title()}</div>
    {:else}
      <button
        class="quiet title"
        aria-expanded={picked}
        onclick={() => (party.container = picked ? undefined : handle)}
      >
        {@render title()}<Icon name={picked ? 'chevron-up' : 'chevron-down'} />
      </button>
    {/if}
    {#if store.isDm}
      <SmallButton label="{open ? 'Close' : 'Open'} {name}" onclick={() => setOpen(!open)}>
        {open ? 'Close' : 'Open'}
      </SmallButton>
    {/if}
  </div>
  {#if open || picked}
    {#if contents}
      <GoodsList {keeper} {goods} {taker} closed={!open} />
    {:else if open}
      <p class="hint">Nothing is left in it.</p>
    {/if}
    {#if store.isDm}<Stocking {keeper} {name} {goods} />{/if}
    {#if open && contents}
      <div class="row ending">
        <button class="quiet" onclick={() => moveAll(stash)}>All to the stash</button>
        {#if taker !== undefined}
          <button onclick={() => moveAll(creatureKeeper(taker))}>Take all</button>
        {/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .card {
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
  }
  .open {
    border-color: color-mix(in srgb, var(--accent) 50%, transparent);
  }
  .title {
    flex: 1;
    padding: 0 var(--space-1);
    text-align: left;
  }
  .emblem {
    flex: none;
    color: var(--muted);
    font-size: var(--text-large);
  }
  .open .emblem {
    color: var(--accent);
  }
  strong,
  .title .hint {
    display: block;
  }
  strong {
    color: var(--text);
    font-weight: 600;
  }
</style>
