<script lang="ts">
  import OfferButton from '../fight/OfferButton.svelte';
  import OfferTray from '../fight/OfferTray.svelte';
  import Standing from '../fight/Standing.svelte';
  import Switches from '../fight/Switches.svelte';
  import { takeOffer } from '../fight/taking';
  import AtHand from '../fixtures/AtHand.svelte';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';
  import Portrait from '../icons/Portrait.svelte';
  import { briefSpells } from '../net/api';
  import Lazy from '../widgets/Lazy.svelte';
  import { useDesk, type Tray } from './desk.svelte';
  import { nameOf } from './naming';

  const desk = useDesk();
  const { board, session, store } = desk;
  const numberKeys = 9;

  const first = $derived(board.commanded[0]);
  const token = $derived(first === undefined ? undefined : store.view.tokens[first]);
  const full = $derived(session.sheets.of(first));
  const offers = $derived(first === undefined ? [] : board.actions.offersTo(first));
  const onBar = $derived(first === undefined ? [] : board.actions.barOf(first));
  const spells = $derived(
    offers.filter(({ kind, action }) => kind === 'spell' || action.startsWith('end/')),
  );
  const others = $derived(offers.filter((each) => !spells.includes(each) && !onBar.includes(each)));

  $effect(() => {
    if (spells.length === 0 || board.actions.spells.length > 0) return;
    // Without them, every spell is in the tray, under one heading.
    briefSpells().then(
      (shipped) => (board.actions.spells = shipped.spells),
      () => undefined,
    );
  });
</script>

{#snippet opener(tray: Tray, icon: SymbolName, label: string, title: string)}
  <button
    class="tile opener {tray}"
    {title}
    aria-expanded={desk.tray === tray}
    onclick={() => (desk.tray = desk.tray === tray ? undefined : tray)}
  >
    <Icon name={icon} />{label}
  </button>
{/snippet}

{#if first !== undefined && token?.sheet}
  {@const { hiding } = token.sheet}
  {#if desk.tray === 'secrets' && store.isDm && board.form !== 'overview'}
    <Lazy load={() => import('./SecretsTray.svelte')} />
  {:else if desk.tray === 'spells' && spells.length > 0}
    <OfferTray offers={spells} caster={full} />
  {:else if desk.tray === 'more' && others.length > 0}
    <OfferTray offers={others} />
  {:else if !store.isDm && board.isTactical}
    <AtHand creature={first} />
  {/if}
  <div class="floating actions" role="group" aria-label="Actions">
    <div class="row head">
      <button class="quiet who" title="Show the sheet" onclick={() => (desk.panel = 'sheet')}>
        <Portrait icon={token.icon} side={token.side} object={token.object} size={28} />
        <span class="clipped">
          <strong>{nameOf(token)}</strong>
          {#if board.commanded.length > 1}
            <span class="hint">and {board.commanded.length - 1} more</span>
          {:else if hiding !== undefined}
            <span class="hint">hiding, Stealth {hiding}</span>
          {/if}
        </span>
      </button>
      <Standing {token} {full} />
      <Switches {first} />
    </div>
    {#if board.form !== 'overview'}
      <div class="row tiles">
        <div class="row offers">
          {#each onBar as offer, index (offer.action)}
            <OfferButton
              {offer}
              tile
              key={index < numberKeys ? index + 1 : undefined}
              onclick={() => takeOffer(desk, board.commanded, offer)}
            />
          {/each}
        </div>
        {#if spells.length > 0}{@render opener(
            'spells',
            'book-open',
            'Spells',
            'Cast a spell',
          )}{/if}
        {@render opener('more', 'chevron-up', 'More', 'All its other actions')}
        {#if store.isDm}
          {@render opener(
            'secrets',
            'key-round',
            'Secrets',
            'Veil, disguise, hiding places and more',
          )}
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .actions {
    max-width: 100%;
    padding: 2px var(--space-2);
  }
  .head {
    gap: var(--space-3);
  }
  .who {
    flex: 0 1 auto;
    min-width: 1.875rem;
    padding: 0;
  }
  .who strong {
    color: var(--text);
  }
  .tiles,
  .offers {
    gap: var(--space-1);
  }
  .tiles {
    align-items: start;
    margin: 2px 0 0.375rem;
  }
  .offers {
    flex: 1 1 auto;
    flex-wrap: wrap;
  }
  .tiles :global(.tile) {
    position: relative;
    flex-direction: column;
    gap: 1px;
    min-width: 3.5rem;
    max-width: 7.5rem;
    height: 2.875rem;
    padding: 2px 0.375rem 0;
    font-size: var(--text-tiny);
  }
  .tiles :global(.tile > :first-child) {
    font-size: var(--text-body);
  }
  .tiles :global(.tile > .clipped) {
    max-width: 100%;
  }
  .offers :global(.tile) {
    flex-grow: 1;
  }
  .opener {
    --tone: var(--accent);
    background: var(--sunken);
    color: var(--tone);
  }
  .secrets {
    --tone: var(--secret);
  }
  .opener[aria-expanded='true'] {
    border-color: var(--tone);
  }
  @container (width < 26rem) {
    .actions {
      width: 100cqw;
    }
    .head {
      flex-wrap: wrap;
      gap: 0 var(--space-2);
    }
    .who {
      flex: 1 1 0;
      justify-content: start;
    }
    .head:has(:global(input)) > :global(.standing) {
      order: 1;
      width: 100%;
      margin: var(--space-1) 0;
    }
    .offers {
      flex-wrap: nowrap;
      padding-right: var(--space-5);
      overflow-x: auto;
      scrollbar-width: none;
      /* The fade says that there is more. */
      mask-image: linear-gradient(to left, transparent, black var(--space-5));
    }
  }
  @media (pointer: coarse) {
    .head :global(button) {
      min-height: 2.75rem;
    }
  }
</style>
