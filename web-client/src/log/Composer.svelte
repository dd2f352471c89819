<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import PartyRolls from '../panels/PartyRolls.svelte';
  import type { Chat } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Voice from './Voice.svelte';

  /** Its children stand before the message's box. */
  let { onsend, children }: { onsend: () => void; children: Snippet } = $props();

  const { board, session, store } = useDesk();
  const dice = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'];
  const manners = [
    { command: '/whisper', label: 'Whisper', volume: 'quiet' },
    { command: '/say', label: 'Say', volume: 'normal' },
    { command: '/shout', label: 'Shout', volume: 'loud' },
  ] as const;
  const audiences = $derived([
    { command: '/r', label: 'Open roll', hint: 'Everyone sees the dice.' },
    ...(store.isDm
      ? [{ command: '/gmroll', label: 'Secret roll', hint: 'Only you see the dice.' }]
      : [
          { command: '/gmroll', label: 'With the DM', hint: 'You and the DM see the dice.' },
          { command: '/blind', label: 'Blind', hint: 'Only the DM sees the dice.' },
        ]),
  ]);
  /** What the buttons for dice type. */
  let rolling = $state('/r');
  let text = $state('');
  let input: HTMLInputElement;

  const firstWord = $derived(text.trim().split(/\s/, 1)[0]?.toLowerCase());
  const manner = $derived(manners.find(({ command }) => command === firstWord));
  const volume = $derived(manner?.volume);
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

  /** Puts the command before what is typed, in place of any other, or takes it away again. */
  function toggle(pressed: (typeof manners)[number]) {
    const words = text.trimStart().slice(manner?.command.length).trimStart();
    text = pressed === manner ? words : `${pressed.command} ${words}`;
    input.focus();
  }

  /** A roll that is half typed follows the choice. */
  function rollFor(command: string) {
    rolling = command;
    text = text.replace(/^\s*\/(r|roll|gmroll|blind)(?=\s|$)/i, command);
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
    {#if store.isDm}
      <div class="row shortcuts" role="group" aria-label="Roll for the party in secret">
        <PartyRolls quiet onroll={onsend} />
      </div>
    {/if}
    <div class="row shortcuts" role="group" aria-label="Who sees the dice">
      {#each audiences as { command, label, hint } (command)}
        <button
          class="quiet"
          title="{hint} Or type {command}."
          aria-pressed={command === rolling}
          onclick={() => rollFor(command)}
        >
          {label}
        </button>
      {/each}
    </div>
    <div class="row shortcuts" role="group" aria-label="Roll a die">
      {#each dice as die (die)}
        <button class="quiet" onclick={() => send({ text: `${rolling} ${die}` })}>{die}</button>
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
  {#if speaker !== undefined}
    <div class="row shortcuts" role="group" aria-label="Speak aloud">
      {#each manners as each (each.command)}
        <button class="quiet" aria-pressed={each === manner} onclick={() => toggle(each)}>
          {each.label}
        </button>
      {/each}
    </div>
  {/if}
  <form class="row" {onsubmit}>
    {@render children()}
    <input
      aria-label="Message"
      placeholder="Talk, /say or {rolling} d20"
      bind:this={input}
      bind:value={text}
    />
    <button class="square" aria-label="Send"><Icon name="send-horizontal" /></button>
  </form>
</div>

<style>
  div.stack.composer {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }
  form.row {
    gap: var(--space-1);
  }
  .shortcuts {
    gap: 0;
  }
  .shortcuts :global(button) {
    gap: var(--space-1);
    flex: 1;
    min-height: 1.75rem;
    padding: 0;
    font-size: var(--text-tiny);
  }
</style>
