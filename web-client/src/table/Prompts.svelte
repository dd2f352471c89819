<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import { numbered } from '../protocol/collections';
  import { spelledOut } from '../protocol/words';
  import { useDesk } from './desk.svelte';

  const { session, store } = useDesk();
</script>

<div class="stack tight" aria-live="polite">
  {#each numbered(store.playback.view.prompts) as [prompt, { creature, question, choices }] (prompt)}
    {@const token = store.view.tokens[creature]}
    <div class="floating row prompt" role="group" aria-label="Question">
      {#if token}<Portrait icon={token.icon} side={token.side} />{/if}
      <p class="grow">{question}</p>
      {#each choices as choice, index (choice)}
        <button
          class={{ primary: index === 0 }}
          disabled={store.onlyWatches}
          onclick={() => session.send({ type: 'answer', prompt, choice })}
        >
          {spelledOut(choice)}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .prompt {
    flex-wrap: wrap;
    max-width: 36rem;
    padding: var(--space-2) var(--space-3);
    border-color: var(--accent);
  }
  p {
    flex-basis: 8rem;
  }
</style>
