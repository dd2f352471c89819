<!-- @component The demo's tour for its DM, a step at a time. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { steps } from './steps';

  const desk = useDesk();
  const { board, session, store } = desk;
  let index = $state(0);
  const step = $derived(steps[index]);

  async function go(to: number) {
    if (store.viewingAs) await session.viewAs().then(tick);
    board.shading = undefined;
    index = to;
    if (step) step.show?.(desk);
    else desk.guiding.on = false;
  }
</script>

{#if step}
  {@const { title, text, action } = step}
  <section class="floating stack tight" aria-label="Guide">
    <div class="stack tight" aria-live="polite">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
    <div class="row">
      <span class="hint grow">{index > 0 ? `${index} of ${steps.length - 1}` : ''}</span>
      {#if action && !store.viewingAs}
        <button onclick={() => action.run(desk)}>{action.label}</button>
      {/if}
      {#if index > 1}
        <IconButton icon="chevron-left" label="Step back" onclick={() => go(index - 1)} />
      {/if}
      <button class="primary" onclick={() => go(index + 1)}>
        {#if index === 0}Show me{:else if index === steps.length - 1}Finish{:else}
          Next<Icon name="chevron-right" />
        {/if}
      </button>
    </div>
    <span class="close">
      <IconButton icon="x" label="Close the guide" onclick={() => go(steps.length)} />
    </span>
  </section>
{/if}

<style>
  section {
    position: relative;
    justify-self: start;
    width: min(22rem, 100%);
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    border-color: #f0ab4f80;
  }
  h2 {
    padding-right: var(--space-6);
    color: var(--accent);
    font-size: 1rem;
  }
  p {
    font-size: var(--text-small);
  }
  .row {
    gap: var(--space-1);
    white-space: nowrap;
  }
  .close {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
  }
  @container (width > 34rem) {
    section {
      margin-left: 3.25rem;
    }
  }
</style>
