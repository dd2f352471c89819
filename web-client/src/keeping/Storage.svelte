<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Keeping, SeatAddress } from '../protocol/generated';
  import Confirm from '../widgets/Confirm.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Section from '../widgets/Section.svelte';
  import Deed from './Deed.svelte';
  import Outcome from './Outcome.svelte';
  import { sweep } from './routes';
  import { Task } from './task.svelte';
  import { sizeText } from './words';

  let { address, kept = $bindable() }: { address: SeatAddress; kept: Keeping } = $props();

  const task = new Task();
  const isFull = $derived(kept.bytes >= kept.most_bytes);
  let asking = $state(false);
  let freed = $state<number>();

  async function free() {
    const before = kept.bytes;
    kept = await sweep(address);
    freed = before - kept.bytes;
  }
</script>

<Section title="Storage">
  <Deed>
    {#snippet hint()}
      <strong>{sizeText(kept.bytes)}</strong> of {sizeText(kept.most_bytes)} used.
      {#if freed !== undefined}{freed > 0 ? sizeText(freed) : 'Nothing'} was freed.{/if}
      <span class={['gauge', { isFull }]} style:--used="{(100 * kept.bytes) / kept.most_bytes}%"
      ></span>
    {/snippet}
    <button onclick={() => (asking = true)}><Icon name="broom" />Free up room</button>
  </Deed>
  {#if isFull}
    <Notice>
      The table is full, so it takes no more uploads. Play goes on. Remove scenes and checkpoints
      that you no longer need, and then free up room.
    </Notice>
  {/if}
  <Outcome {task} />
</Section>

{#if asking}
  <Confirm
    title="Free up room?"
    yes="Forget and free up"
    onyes={() => task.run(free)}
    onclose={() => (asking = false)}
  >
    This forgets the undo history, so nothing that has been done so far can be undone, and clears
    away pictures that nothing uses. The game and its checkpoints stay as they are.
  </Confirm>
{/if}

<style>
  strong {
    color: var(--text);
  }
  .gauge {
    --tone: var(--accent);
    display: block;
    height: 0.375rem;
    margin-top: var(--space-1);
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--tone) max(var(--used), 3px), var(--line-strong) 0);
  }
  .isFull {
    --tone: var(--danger);
  }
</style>
