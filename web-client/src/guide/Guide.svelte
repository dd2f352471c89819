<!-- @component The demo's tour for its DM, a step at a time. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { steps } from './steps';

  const desk = useDesk();
  const { board, camera, session, store } = desk;
  let index = $state(0);
  const step = $derived(steps[index]);

  // It takes its room from the map, which may have been framed already.
  $effect(() => {
    void camera.height;
    untrack(() => index === 0 && desk.frameScene());
  });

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
  <section aria-label="Guide">
    <span class="emblem"><Icon name="graduation-cap" /></span>
    <div class="words" aria-live="polite">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
    <div class="row">
      <span class="hint">{index > 0 ? `${index} of ${steps.length - 1}` : ''}</span>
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
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    min-height: 5rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--accent-line);
    background: color-mix(in srgb, var(--accent) 10%, var(--surface));
  }
  .emblem {
    flex: none;
    color: var(--accent);
    font-size: var(--text-title);
  }
  .words {
    flex: 1;
  }
  h2 {
    color: var(--accent);
    font-size: 1rem;
  }
  p {
    max-width: 52rem;
    font-size: var(--text-small);
  }
  .hint {
    margin-right: auto;
  }
  .row,
  .close {
    flex: none;
  }
  @media (max-width: 720px) {
    section {
      display: grid;
      padding: var(--space-3);
    }
    .emblem {
      display: none;
    }
    h2 {
      margin-bottom: var(--space-2);
    }
    .close {
      position: absolute;
      top: 0;
      right: 0;
    }
  }
</style>
