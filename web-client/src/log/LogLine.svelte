<script lang="ts" module>
  const times = new Intl.DateTimeFormat([], { timeStyle: 'short' });
</script>

<script lang="ts">
  import Account from '../fight/Account.svelte';
  import Icon from '../icons/Icon.svelte';
  import type { LogLine, Speech } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import Dice from './Dice.svelte';
  import Spoken from './Spoken.svelte';

  let { line }: { line: LogLine } = $props();

  const { session, store } = useDesk();
  const audiences = { open: '', 'with-dm': 'with the DM', blind: 'for the DM alone' };
  const { event, deed, struck, time: instant } = $derived(line);
  const time = $derived(times.format(instant));

  function manner({ volume, language }: Speech): string {
    const verb = { silent: 'mouths', quiet: 'whispers', normal: 'speaks', loud: 'shouts' }[volume];
    return language && language !== 'common' ? `${verb} in ${spelledOut(language)}` : verb;
  }
</script>

{#snippet byline(name: string, aside: string)}
  <p class="row">
    <strong class="clipped"><bdi>{name}</bdi></strong>
    <span class="hint grow aside">{aside}</span>
    <time class="hint">{time}</time>
  </p>
{/snippet}

<div class="line {event.type}">
  <svelte:element this={struck ? 'del' : 'div'} class="grow">
    {#if event.type === 'talk'}
      {@render byline(event.speaker, event.to ? `privately to ${event.to}` : '')}
      <p>{event.text}</p>
    {:else if event.type === 'roll'}
      {@render byline(event.roller, audiences[event.audience])}
      <Dice result={event.result} />
    {:else if event.type === 'speech'}
      {@render byline(event.speaker ?? 'Someone', manner(event))}
      <Spoken speech={event} />
    {:else if event.type === 'account'}
      <Account facts={event.facts} {struck} />
    {:else if event.type === 'alert'}
      <p title={time}><Icon name="siren" /> {event.text}</p>
    {:else}
      <p title={time}>{event.text}</p>
    {/if}
  </svelte:element>
  {#if deed !== undefined && !struck && !store.onlyWatches}
    <button
      class="quiet"
      title="Undo this"
      aria-label="Undo this"
      onclick={() => session.send({ type: 'undo', deed })}
    >
      <Icon name="undo-2" />
    </button>
  {/if}
</div>

<style>
  .line {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
  .narration {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line-strong);
    color: var(--muted);
    font-size: var(--text-small);
  }
  .account {
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent-line);
  }
  del {
    color: var(--muted);
  }
  .alert {
    padding-left: var(--space-2);
    border-left: 2px solid var(--danger);
    color: var(--danger);
    font-size: var(--text-small);
  }
  .speech {
    padding-left: var(--space-2);
    border-left: 2px solid var(--earshot);
  }
  .aside {
    color: var(--accent);
  }
  time {
    flex: none;
  }
  button {
    width: 1.5rem;
    min-height: 1.5rem;
    margin: -2px 0;
    padding: 0;
    font-size: var(--text-tiny);
  }
</style>
