<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import Log from '../log/Log.svelte';
  import { goodsText } from '../party/goods';
  import { numbered } from '../protocol/collections';
  import { levelUpOf } from '../sheet/grants';
  import RollResult from '../sheet/RollResult.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Lazy from '../widgets/Lazy.svelte';

  const desk = useDesk();
  const all = [
    { name: 'log', label: 'Log', icon: 'message-square' },
    { name: 'sheet', label: 'Sheet', icon: 'scroll-text' },
    { name: 'party', label: 'Party', icon: 'backpack' },
    { name: 'library', label: 'Library', icon: 'book-open' },
    { name: 'handouts', label: 'Handouts', icon: 'file-text' },
    { name: 'eyes', label: 'Eyes', icon: 'scan-eye' },
    { name: 'scenes', label: 'Scenes', icon: 'map' },
    { name: 'people', label: 'People', icon: 'users' },
  ] as const;
  const dmOnly = ['eyes', 'scenes'];
  const contents = {
    sheet: () => import('./Sheet.svelte'),
    party: () => import('../party/Party.svelte'),
    library: () => import('../library/Library.svelte'),
    handouts: () => import('../handouts/HandoutList.svelte'),
    eyes: () => import('./Eyes.svelte'),
    scenes: () => import('./Scenes.svelte'),
    people: () => import('./People.svelte'),
  };
  const tabs = $derived(all.filter(({ name }) => desk.store.isDm || !dmOnly.includes(name)));
  /** A borrowed view lacks the DM's panels, and has the log in their place. */
  const open = $derived(desk.panel && (tabs.find(({ name }) => name === desk.panel) ?? all[0]));
  /** On a phone these take more of the window, while the map is not needed. */
  const tall = $derived(
    ['sheet', 'party', 'library'].includes(open?.name ?? '') && desk.toolbox.name === 'select',
  );

  // The DM has a line for every walk and door, which is no news: the map shows it.
  const news = $derived(
    numbered(desk.store.view.log)
      .filter(([, { deed, event }]) => event.type !== 'narration' || deed === undefined)
      .map(([number]) => number),
  );
  const latest = () => news.at(-1) ?? 0;
  let lastRead = $state(latest());
  $effect.pre(() => {
    if (desk.panel === 'log' && !desk.store.viewingAs) lastRead = latest();
  });
  const levelling = $derived(
    desk.store.isDm
      ? []
      : desk.board.commanded.filter((creature) => levelUpOf(desk.session.sheets.of(creature))),
  );
  const loot = $derived(
    Object.values(desk.store.view.loot).filter(({ open, goods }) => open && goodsText(goods)),
  );
  const badges: Record<string, [count: number, meaning: string]> = $derived({
    log: [desk.store.viewingAs ? 0 : news.filter((number) => number > lastRead).length, 'unread'],
    sheet: [levelling.length, 'can level up'],
    party: [loot.length, 'open to loot'],
    library: [desk.store.isDm ? desk.library.waiting.length : 0, 'waiting'],
  });

  // A player who is at work on a character follows it from the library to the map.
  const own = $derived(desk.store.isDm ? undefined : desk.store.commandable.at(-1));
  $effect(() => {
    if (own === undefined) return;
    untrack(() => {
      if (desk.panel !== 'library' || desk.store.viewingAs) return;
      desk.board.select([own]);
      desk.panel = 'sheet';
    });
  });
</script>

<aside class={{ open, tall }} aria-label="Panel">
  <nav aria-label="Panels">
    {#each tabs as { name, label, icon } (name)}
      {@const [count, meaning] = badges[name] ?? [0]}
      <button
        class="quiet tab"
        title={count > 0 ? `${count} ${meaning}` : undefined}
        aria-pressed={open?.name === name}
        onclick={() => (desk.panel = name)}
      >
        <Icon name={icon} /><span>{label}</span>
        {#if count > 0}<b aria-hidden="true">{count}</b>{/if}
      </button>
    {/each}
    {#if desk.store.isDm}
      <button class="quiet tab" onclick={() => (desk.dialog = { name: 'settings' })}
        ><Icon name="settings" /><span>Settings</span></button
      >
    {:else}
      <button
        class="quiet tab"
        title="How this table plays"
        onclick={() => (desk.dialog = { name: 'rules' })}
        ><Icon name="scale" /><span>Rules</span></button
      >
    {/if}
  </nav>
  {#if open}
    <button
      class="quiet fold"
      aria-label="Fold the panel away"
      title="Fold the panel away"
      onclick={() => (desk.panel = undefined)}
    >
      <Icon name="chevron-right" />
    </button>
    {#key open}
      <section aria-label={open.label}>
        <h2>{open.label}</h2>
        {#if open.name === 'log'}
          {#key desk.store.viewingAs}<Log />{/key}
        {:else}
          {#key desk.session.era}<Lazy load={contents[open.name]} />{/key}
        {/if}
      </section>
      <RollResult />
    {/key}
  {/if}
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  .open {
    width: 24rem;
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2);
  }
  .open nav {
    flex-direction: row;
    gap: 0;
    padding-inline: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .open .tab {
    flex-basis: auto;
    padding-inline: 2px;
  }
  .tab {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2) var(--space-1) var(--space-1);
  }
  .tab span {
    font-size: 0.6875rem;
    white-space: nowrap;
  }
  .tab b {
    position: absolute;
    top: 0;
    left: calc(50% + var(--space-1));
    padding: 0 0.3rem;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
  }
  button.fold {
    position: absolute;
    z-index: 2;
    top: calc(50% - 1.5rem);
    right: 100%;
    width: 1.25rem;
    height: 3rem;
    padding: 0;
    border-color: var(--line);
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
    background: var(--surface);
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
  }
  /* The pressed tab says as much to the eye. */
  h2 {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  section > :global(.stack) {
    padding: var(--space-4);
  }
  @media (max-width: 720px) {
    aside {
      border-top: 1px solid var(--line);
      border-left: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
    .open {
      width: auto;
      height: 48%;
    }
    .open.tall {
      height: 62%;
    }
    nav {
      flex-direction: row;
      gap: 0;
      padding-inline: var(--space-1);
    }
    .tab {
      flex-basis: auto;
      padding-inline: 2px;
    }
    .open nav {
      padding-top: 0;
    }
    button.fold {
      position: static;
      order: -1;
      width: 100%;
      height: 1.5rem;
      min-height: 0;
      border: 0;
      background: none;
    }
    .fold :global(span) {
      rotate: 90deg;
    }
  }
</style>
