<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';
  import Portrait from '../icons/Portrait.svelte';
  import type { CreatureEdit, Handle } from '../protocol/generated';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';
  import { toggleVeil } from './secrets';
  import SecretsTray from './SecretsTray.svelte';

  const desk = useDesk();
  const { board, camera, session, store, toolbox } = desk;

  const first = $derived(board.commanded[0]);
  const token = $derived(first === undefined ? undefined : store.view.tokens[first]);
  const next = $derived(
    store.commandable.find((each) => each > (first ?? 0)) ?? store.commandable[0],
  );
  const sources = $derived(store.view.table.light_sources);
  /** What each creature last carried, so that lighting up again brings the same light back. */
  const doused: Record<Handle, string | undefined> = {};

  const icons: Record<string, SymbolName> = {
    hide: 'venetian-mask',
    'stop-hiding': 'venetian-mask',
    'allow-hiding': 'barrel',
    search: 'search',
    peek: 'eye',
    'lean-back': 'undo-2',
    'point-out': 'pointer',
  };

  /** These are left to the creature's menu, to keep the bar short. */
  const rare = $derived([
    'hide-from-all',
    'fall-silent',
    'make-sound',
    ...(token?.sheet?.hiding === undefined ? [] : ['hide']),
    ...(token?.peeking ? ['peek'] : []),
  ]);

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

{#if first !== undefined && token?.sheet}
  {@const offers = board.offersTo(first)}
  {@const { light, hiding } = token.sheet}
  {@const veiled = board.commanded.every((each) => store.view.tokens[each]?.sheet?.veiled)}
  {#if store.isDm && desk.showsSecrets}<SecretsTray />{/if}
  <div class="floating bar" role="group" aria-label="Actions">
    <button class="quiet who" title="Show the sheet" onclick={() => (desk.panel = 'sheet')}>
      <Portrait icon={token.icon} side={token.side} object={token.object} />
      <span class="clipped">
        <strong>{token.name}</strong>
        {#if board.commanded.length > 1}
          <span class="hint">and {board.commanded.length - 1} more</span>
        {:else if hiding !== undefined}
          <span class="hint">hiding, Stealth {hiding}</span>
        {/if}
      </span>
    </button>
    {#each offers.filter(({ action }) => !rare.includes(action)) as offer (offer.action)}
      {@const icon = icons[offer.action]}
      <button class="offer" title={offer.hint} onclick={() => toolbox.act(board.commanded, offer)}>
        {#if icon}<Icon name={icon} />{/if}{offer.label}
      </button>
    {/each}
    {#if store.isDm}
      <button
        class="offer secrets"
        title="Veil, disguise, hiding places and more"
        aria-expanded={desk.showsSecrets}
        onclick={() => (desk.showsSecrets = !desk.showsSecrets)}
      >
        <Icon name="key-round" />Secrets
      </button>
    {/if}
    <div class="row switches">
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
          icon="eye-off"
          label={veiled ? 'Unveil' : 'Veil'}
          lit={veiled}
          onclick={() => toggleVeil(desk, board.commanded)}
        />
      {/if}
      <IconButton icon="ellipsis" label="More actions" onclick={showMenu} />
    </div>
  </div>
{/if}

<style>
  .switches {
    gap: 0;
  }
  .secrets {
    color: var(--secret);
  }
  .secrets[aria-expanded='true'] {
    border-color: var(--secret);
  }
  .who {
    max-width: 16rem;
    padding-left: 0;
    text-align: left;
    line-height: 1.2;
  }
  .who strong {
    display: block;
    color: var(--text);
  }
  @container (width < 62rem) {
    div.bar {
      gap: var(--space-1);
    }
    .offer {
      flex-direction: column;
      gap: 0;
      padding: var(--space-1) var(--space-2) 2px;
      font-size: var(--text-tiny);
    }
  }
  @container (width < 26rem) {
    div.bar {
      gap: 2px;
    }
    .offer {
      padding-inline: var(--space-1);
    }
    .who {
      padding: 0;
    }
    .who .clipped {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
