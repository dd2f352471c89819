<!-- @component A question that holds up play: a plain one, a card of reactions, or a roll. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Handle, Prompt } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';
  import { reactionsOf, type Reaction } from './reactions';
  import RealDice from './RealDice.svelte';
  import { isPlayed } from './turns';

  let { handle, prompt }: { handle: Handle; prompt: Prompt } = $props();

  const desk = useDesk();
  const { board, session, store } = desk;
  const { creature, question, choices, lines = [], rolls, interlude } = $derived(prompt);
  const token = $derived(store.view.tokens[creature]);
  /** The player whom the DM leaves it to. */
  const awaited = $derived.by(() => {
    const theirs =
      store.isDm && (lines.length > 0 || rolls || interlude) && isPlayed(store.view, creature);
    return theirs && token?.holder !== undefined ? store.view.seats[token.holder]?.name : undefined;
  });
  let stepsIn = $state(false);
  const reactions = $derived(reactionsOf(lines));
  const only = $derived(reactions.length === 1 ? reactions[0] : undefined);
  /** One creature's options each have a button that answers at once. */
  const instant = $derived(only && only.options.length > 1 ? only.options : []);
  /** Each creature's first, to begin with. */
  let picked = $state.raw(
    untrack(() => reactions.flatMap(({ options }) => options[0]?.line ?? [])),
  );

  /** Only of a yes and a no is the first the usual answer. */
  const usual = $derived(choices.length <= 2 && !interlude ? choices[0] : undefined);

  // Its bar is how the interlude is played.
  onMount(() => {
    if (!interlude || awaited || store.onlyWatches) return;
    desk.toolbox.take('select');
    desk.pickOut([creature]);
  });

  function toggle({ options }: Reaction, line: number) {
    const others = picked.filter((other) => !options.some((option) => option.line === other));
    picked = picked.includes(line) ? others : [...others, line];
  }

  function take(line: number) {
    picked = [line];
    answer(choices[0]);
  }

  /** An interlude's button comes up under the one that began it, so a double click would end it. */
  function choose({ detail: clicks }: MouseEvent, choice: string) {
    if (!interlude || clicks <= 1) answer(choice);
  }

  function answer(choice: string | undefined, always = false) {
    if (choice === undefined) return;
    const takes = choice === choices[0] && lines.length > 0;
    const faces = rolls ? board.actions.takeFaces() : undefined;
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
    {#if reactions.length > 1}
      <ul class="stack tight">
        {#each reactions as reaction (reaction.creature)}
          {@const actor = store.view.tokens[reaction.creature]}
          <li class="row chips">
            {#if actor}<Portrait icon={actor.icon} side={actor.side} size={28} />{/if}
            <span class="grow"><strong>{nameOf(actor)}:</strong> {reaction.text}</span>
            {#each reaction.options as { line, label } (line)}
              {@const on = picked.includes(line)}
              {#if label}
                <button aria-pressed={on} onclick={() => toggle(reaction, line)}>{label}</button>
              {:else}
                <input
                  type="checkbox"
                  aria-label="{nameOf(actor)} reacts"
                  checked={on}
                  onchange={() => toggle(reaction, line)}
                />
              {/if}
            {/each}
          </li>
        {/each}
      </ul>
    {:else}
      {#if token}<Portrait icon={token.icon} side={token.side} />{/if}
      <p class="grow">
        {#if only}<strong>{nameOf(token)}:</strong> {only.text}{:else}{question}{/if}
      </p>
    {/if}
    <fieldset class={['row', 'ending', { many: choices.length > 2 }]} disabled={store.onlyWatches}>
      {#if rolls}<RealDice />{/if}
      {#each instant as { line, label }, index (line)}
        <button class={{ primary: index === 0 }} onclick={() => take(line)}>{label}</button>
      {/each}
      {#each instant.length > 0 ? choices.slice(1) : choices as choice (choice)}
        <button class={{ primary: choice === usual }} onclick={(event) => choose(event, choice)}>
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
  li.chips {
    gap: var(--space-2);
  }
  li span {
    flex-basis: 10rem;
  }
  fieldset {
    max-height: 30dvh;
    margin: -2px -2px -2px auto;
    padding: 2px;
    overflow-y: auto;
  }
  .many {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  }
  .many button {
    padding: 0 var(--space-2);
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
