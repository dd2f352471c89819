<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Checkpoint, Keeping, SeatAddress } from '../protocol/generated';
  import Confirm from '../widgets/Confirm.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Section from '../widgets/Section.svelte';
  import Outcome from './Outcome.svelte';
  import { addCheckpoint, removeCheckpoint, returnTo } from './routes';
  import { Task } from './task.svelte';
  import { momentText } from './words';

  interface Props {
    address: SeatAddress;
    broken: boolean;
    kept: Keeping;
    onreturned: () => void;
  }
  let { address, broken, kept = $bindable(), onreturned }: Props = $props();

  const task = new Task();
  let name = $state('');
  let returning = $state.raw<Checkpoint>();
  let removing = $state.raw<Checkpoint>();
  const onclose = () => (returning = removing = undefined);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      kept = await addCheckpoint(address, { name });
      name = '';
    });
  }

  const goBack = (to: Checkpoint) => task.run(() => returnTo(address, to).then(onreturned));
  const remove = (it: Checkpoint) =>
    task.run(async () => (kept = await removeCheckpoint(address, it)));
</script>

<Section title="Checkpoints">
  {#if !broken}
    <form class="row" {onsubmit}>
      <input
        required
        aria-label="Name of the checkpoint"
        placeholder="Before the dragon"
        bind:value={name}
        {@attach (input) => input.focus()}
      />
      <button class="primary"><Icon name="flag" />Save checkpoint</button>
    </form>
  {/if}
  <Outcome {task} />
  <ul>
    {#each kept.checkpoints as checkpoint (checkpoint.id)}
      <li class="row">
        <span class="emblem"><Icon name={checkpoint.automatic ? 'history' : 'flag'} /></span>
        <div class="grow">
          <p><strong>{checkpoint.name}</strong></p>
          <p class="hint">
            {momentText(checkpoint.taken)}{checkpoint.automatic ? ' · Saved for you' : ''}
          </p>
        </div>
        <button aria-label="Return to {checkpoint.name}" onclick={() => (returning = checkpoint)}>
          Return
        </button>
        <IconButton
          icon="trash"
          label="Remove {checkpoint.name}"
          onclick={() => (removing = checkpoint)}
        />
      </li>
    {:else}
      <li class="hint">
        {#if broken}
          This table has none. Its host can restore a backup, or you can export it as it is.
        {:else}
          None yet. Name this moment, and you can bring the whole game back to it later.
        {/if}
      </li>
    {/each}
  </ul>
</Section>

{#if returning}
  {@const chosen = returning}
  <Confirm title="Return to “{chosen.name}”?" yes="Return" onyes={() => goBack(chosen)} {onclose}>
    Scenes, creatures, fog, rules and handouts go back to {momentText(chosen.taken)}, for everyone.
    Seats and the log stay, and undo starts over. The present is saved first as a checkpoint, so you
    can change your mind.
  </Confirm>
{:else if removing}
  {@const chosen = removing}
  <Confirm title="Remove “{chosen.name}”?" yes="Remove it" onyes={() => remove(chosen)} {onclose}>
    The game stays as it is, but you can no longer return to that moment.
  </Confirm>
{/if}

<style>
  ul {
    max-height: 16rem;
    overflow-y: auto;
  }
  li {
    padding: var(--space-2) 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .emblem {
    flex: none;
    padding-inline: var(--space-1);
    color: var(--muted);
  }
</style>
