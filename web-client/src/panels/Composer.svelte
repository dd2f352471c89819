<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Chat, Volume } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Voice from './Voice.svelte';

  let { onsend }: { onsend: () => void } = $props();

  const { board, session, store } = useDesk();
  const dice = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'];
  const volumes: Record<string, Volume> = {
    '/whisper': 'quiet',
    '/say': 'normal',
    '/shout': 'loud',
  };
  let text = $state('');

  const volume = $derived(
    volumes[
      text
        .trimStart()
        .toLowerCase()
        .match(/^\/\S+/)?.[0] ?? ''
    ],
  );
  const speaker = $derived(board.commanded[0]);
  const usualLanguage = $derived.by(() => {
    const known = speaker === undefined ? [] : (store.view.tokens[speaker]?.sheet?.languages ?? []);
    return known.includes('common') ? 'common' : (known[0] ?? '');
  });
  /** A choice lasts until another creature speaks. */
  let chosen = $state.raw<Pick<Chat, 'speaker' | 'language'>>({});
  const language = $derived((chosen.speaker === speaker && chosen.language) || usualLanguage);

  function send(line: Omit<Chat, 'type'>) {
    onsend();
    return session.send({ type: 'chat', ...line });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    const line = volume ? { text, speaker, language: language || undefined } : { text };
    text = '';
    if (!(await send(line))) text ||= line.text;
  }
</script>

<div class="stack tight composer">
  {#if !volume}
    <div class="row dice" role="group" aria-label="Roll a die">
      {#each dice as die (die)}
        <button class="quiet" onclick={() => send({ text: `/r ${die}` })}>{die}</button>
      {/each}
    </div>
  {:else if speaker === undefined}
    <p class="hint">Select the creature that speaks.</p>
  {:else}
    <Voice
      {speaker}
      {volume}
      {language}
      onlanguage={(id) => (chosen = { speaker, language: id })}
    />
  {/if}
  <form class="row" {onsubmit}>
    <input aria-label="Message" placeholder="Talk, /say or /r d20" bind:value={text} />
    <button class="square" aria-label="Send"><Icon name="send-horizontal" /></button>
  </form>
</div>

<style>
  div.composer {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }
  .dice {
    gap: 0;
  }
  .dice button {
    flex: 1;
    min-height: 1.75rem;
    padding: 0;
    font-size: var(--text-tiny);
  }
</style>
