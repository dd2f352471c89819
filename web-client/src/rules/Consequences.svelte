<!-- @component What a change of the rules would mean, before it is made. -->
<script lang="ts">
  import Dialog from '../widgets/Dialog.svelte';
  import Section from '../widgets/Section.svelte';
  import type { Amending } from './amending.svelte';

  let { amending }: { amending: Amending } = $props();

  const onclose = () => (amending.proposed = undefined);
</script>

{#snippet list(title: string, lines: string[])}
  {#if lines.length > 0}
    <Section {title}>
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    </Section>
  {/if}
{/snippet}

{#if amending.proposed}
  {@const { question, edit, changes, consequences } = amending.proposed}
  <Dialog title={question} {onclose}>
    <!-- Keys must be able to scroll it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack lines" role="group" aria-label="What it means" tabindex="0">
      {#if edit.file !== undefined}
        <p>The file takes the place of all this table’s options, and of all that it has added.</p>
      {:else if edit.ruleset}
        <p>What you have changed or added yourself stays as it is.</p>
      {/if}
      {@render list('In the game so far', consequences)}
      {@render list('What changes', changes)}
      {#if changes.length === 0}<p class="hint">No option changes.</p>{/if}
    </div>
    <div class="row ending">
      <button class="quiet" onclick={onclose}>Leave it</button>
      <button class="primary" onclick={() => amending.confirm()}>Change the rules</button>
    </div>
  </Dialog>
{/if}

<style>
  .lines {
    max-height: calc(100dvh - 15rem);
    padding-bottom: var(--space-3);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  ul {
    display: grid;
    gap: var(--space-1);
    padding-left: var(--space-4);
    font-size: var(--text-small);
    list-style: disc;
  }
  li::marker {
    color: var(--muted);
  }
</style>
