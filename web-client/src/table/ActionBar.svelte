<script lang="ts">
  import OfferButton from '../fight/OfferButton.svelte';
  import OfferTray from '../fight/OfferTray.svelte';
  import RealDice from '../fight/RealDice.svelte';
  import Standing from '../fight/Standing.svelte';
  import { takeOffer } from '../fight/taking';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';
  import Portrait from '../icons/Portrait.svelte';
  import { compendium } from '../net/api';
  import type { CreatureEdit, Handle } from '../protocol/generated';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk, type Tray } from './desk.svelte';
  import { nameOf } from './naming';
  import { toggleVeil } from './secrets';

  const desk = useDesk();
  const { board, camera, session, store } = desk;
  const numberKeys = 9;

  const first = $derived(board.commanded[0]);
  const token = $derived(first === undefined ? undefined : store.view.tokens[first]);
  const full = $derived(session.sheets.of(first));
  const offers = $derived(first === undefined ? [] : board.offersTo(first));
  const onBar = $derived(first === undefined ? [] : board.barOf(first));
  const spells = $derived(
    offers.filter(({ kind, action }) => kind === 'spell' || action.startsWith('end/')),
  );
  const others = $derived(offers.filter((each) => !spells.includes(each) && !onBar.includes(each)));
  const next = $derived(
    store.commandable.find((each) => each > (first ?? 0)) ?? store.commandable[0],
  );
  const sources = $derived(store.view.table.light_sources);
  /** What each creature last carried, so that lighting up again brings the same light back. */
  const doused: Record<Handle, string | undefined> = {};

  $effect(() => {
    if (spells.length === 0 || board.spells.length > 0) return;
    // Without them, every spell is in the tray, under one heading.
    compendium().then(
      (shipped) => (board.spells = shipped.spells),
      () => undefined,
    );
  });

  function edit(change: (creature: Handle) => CreatureEdit) {
    for (const creature of board.commanded) {
      void session.send({ type: 'edit-creature', creature, edit: change(creature) });
    }
  }

  function douse(creature: Handle): CreatureEdit {
    doused[creature] = store.view.tokens[creature]?.sheet?.light;
    return { light: '' };
  }

  function kindle(creature: Handle): CreatureEdit {
    const usual = sources.find(({ id }) => id === 'torch') ?? sources[0];
    return { light: doused[creature] || usual?.id };
  }

  function showMenu({ currentTarget }: MouseEvent) {
    if (first === undefined || !(currentTarget instanceof Element)) return;
    const at = camera.spotAt(currentTarget.getBoundingClientRect());
    desk.menu = { at, thing: { kind: 'token', handle: first } };
  }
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
  {@const { light, hiding } = token.sheet}
  {@const veiled = board.commanded.every((each) => store.view.tokens[each]?.sheet?.veiled)}
  {#if desk.tray === 'secrets' && store.isDm}
    {#await import('./SecretsTray.svelte') then { default: SecretsTray }}<SecretsTray />{/await}
  {:else if desk.tray === 'spells' && spells.length > 0}
    <OfferTray offers={spells} caster={full} />
  {:else if desk.tray === 'more' && others.length > 0}
    <OfferTray offers={others} />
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
      <div class="row switches">
        <RealDice />
        {#if !store.isDm && next !== undefined && next !== first}
          <IconButton
            icon="repeat"
            label="Switch to {store.view.tokens[next]?.name}"
            onclick={() => desk.pickOut([next])}
          />
        {/if}
        {#if sources.length > 0 && !store.isSimple}
          <IconButton
            icon="flame"
            label={light ? 'Douse' : 'Light up'}
            lit={!!light}
            onclick={() => edit(light ? douse : kindle)}
          />
        {/if}
        {#if store.isDm}
          <IconButton
            icon="heart-pulse"
            label="Harm or heal"
            onclick={() => (desk.dialog = { name: 'affect', creatures: board.commanded })}
          />
          <IconButton
            icon="eye-off"
            label={veiled ? 'Unveil' : 'Veil'}
            lit={veiled}
            onclick={() => toggleVeil(desk, board.commanded)}
          />
        {/if}
        <IconButton icon="ellipsis" label="Its menu" onclick={showMenu} />
      </div>
    </div>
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
      {#if spells.length > 0}{@render opener('spells', 'book-open', 'Spells', 'Cast a spell')}{/if}
      {#if board.form !== 'overview'}{@render opener(
          'more',
          'chevron-up',
          'More',
          'All its other actions',
        )}{/if}
      {#if store.isDm}
        {@render opener(
          'secrets',
          'key-round',
          'Secrets',
          'Veil, disguise, hiding places and more',
        )}
      {/if}
    </div>
  </div>
{/if}

<style>
  .actions {
    max-width: 100%;
    padding: 2px var(--space-2) var(--space-2);
  }
  .head {
    gap: var(--space-3);
    margin-bottom: 2px;
  }
  .who {
    flex: 0 1 auto;
    min-width: 1.875rem;
    padding: 0;
  }
  .who strong {
    color: var(--text);
  }
  .switches {
    flex: none;
    gap: 0;
    margin-left: auto;
  }
  .tiles,
  .offers {
    gap: var(--space-1);
  }
  .tiles {
    align-items: start;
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
    .switches {
      margin-left: 0;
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
    .switches > :global(.square) {
      width: 1.875rem;
    }
  }
  @media (pointer: coarse) {
    .head :global(button) {
      min-height: 2.75rem;
    }
    .switches > :global(.square) {
      width: 2.5rem;
    }
  }
</style>
