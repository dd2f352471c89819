<!-- @component A question that holds up play: a plain one, a card of reactions, or a roll. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Handle, Prompt } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import RealDice from './RealDice.svelte';
  import { isPlayed } from './turns';

  let { handle, prompt }: { handle: Handle; prompt: Prompt } = $props();

  const { board, session, store } = useDesk();
  const { creature, question, choices, lines = [], rolls } = $derived(prompt);
  const token = $derived(store.view.tokens[creature]);
  /** The player whom the DM leaves it to. */
  const awaited = $derived.by(() => {
    const theirs = store.isDm && (lines.length > 0 || rolls) && isPlayed(store.view, creature);
    return theirs && token?.holder !== undefined ? store.view.seats[token.holder]?.name : undefined;
  });
  let stepsIn = $state(false);
  /** Each creature's first, to begin with. */
  let picked = $state.raw(
    untrack(() => [...lines.keys()].filter((line) => rivalsOf(line)[0] === line)),
  );

  function rivalsOf(line: number): number[] {
    return [...lines.keys()].filter((other) => lines[other]?.creature === lines[line]?.creature);
  }

  function toggle(line: number) {
    const others = picked.filter((other) => !rivalsOf(line).includes(other));
    picked = picked.includes(line) ? others : [...others, line];
  }

  function answer(choice: string | undefined, always = false) {
    if (choice === undefined) return;
    const takes = choice === choices[0] && lines.length > 0;
    const faces = rolls ? board.takeFaces() : undefined;
    const answer = {
      prompt: handle,
      choice,
      always: always || undefined,
      faces,
      lines: takes ? picked : undefined,
    };
    void session.send({ type: 'answer', ...answer });
  }
</script>

{#if awaited && !stepsIn}
  <div class="floating row waiting" role="group" aria-label="Waiting">
    <p class="hint clipped">Waiting for {awaited}: {lines[0]?.text ?? question}</p>
    <button class="quiet" onclick={() => (stepsIn = true)}>Answer for {awaited}</button>
  </div>
{:else}
  <div class="floating row prompt" role="group" aria-label="Question">
    {#if lines.length > 1}
      <ul class="stack tight">
        {#each lines as { creature, text }, line (line)}
          {@const actor = store.view.tokens[creature]}
          <li>
            <label class="row">
              {#if actor}<Portrait icon={actor.icon} side={actor.side} size={28} />{/if}
              <span class="grow"><strong>{actor?.name}:</strong> {text}</span>
              <input
                type="checkbox"
                checked={picked.includes(line)}
                onchange={() => toggle(line)}
              />
            </label>
          </li>
        {/each}
      </ul>
    {:else}
      {#if token}<Portrait icon={token.icon} side={token.side} />{/if}
      <p class="grow">
        {#if lines[0]}<strong>{token?.name}:</strong> {lines[0].text}{:else}{question}{/if}
      </p>
    {/if}
    <fieldset class="row ending" disabled={store.onlyWatches}>
      {#if rolls}<RealDice />{/if}
      {#each choices as choice, index (choice)}
        <button class={{ primary: index === 0 }} onclick={() => answer(choice)}>
          {spelledOut(choice)}
        </button>
      {/each}
      {#if lines.length > 0}
        <span class="row habits">
          <button
            class="quiet"
            title="Yes, and stop asking"
            onclick={() => answer(choices[0], true)}
          >
            Always
          </button>
          <button
            class="quiet"
            title="No, and stop asking"
            onclick={() => answer(choices[1], true)}
          >
            Never
          </button>
        </span>
      {/if}
    </fieldset>
  </div>
{/if}

<style>
  .prompt {
    flex-wrap: wrap;
    max-width: 36rem;
    padding: var(--space-2) var(--space-3);
    border-color: var(--accent);
  }
  .prompt p {
    flex-basis: 12rem;
  }
  ul {
    width: 100%;
    max-height: 30dvh;
    padding: 2px;
    overflow-y: auto;
  }
  fieldset {
    margin-left: auto;
  }
  .habits {
    gap: 0;
  }
  .habits button,
  .waiting button {
    padding: 0 var(--space-2);
    font-size: var(--text-tiny);
  }
  .waiting {
    max-width: min(32rem, 100%);
    padding-left: var(--space-3);
  }
</style>
