<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { DeletedTable } from '../protocol/generated';
  import Outcome from './Outcome.svelte';
  import { recoverTable } from './routes';
  import { Task } from './task.svelte';
  import { timeLeftText } from './words';

  let { tables, onrecovered }: { tables: DeletedTable[]; onrecovered: () => unknown } = $props();

  const task = new Task();
</script>

<section class="stack tight" aria-label="Recently deleted">
  <h2>Recently deleted</h2>
  <ul class="floating">
    {#each tables as { address, name, until } (address.table)}
      <li class="row">
        <div class="grow">
          <p><strong>{name}</strong></p>
          <p class="hint">{timeLeftText(until, Date.now())}</p>
        </div>
        <button
          aria-label="Recover {name}"
          onclick={() => task.run(() => recoverTable(address).then(onrecovered))}
        >
          <Icon name="rotate-ccw" />Recover
        </button>
      </li>
    {/each}
  </ul>
  <Outcome {task} />
</section>

<style>
  section {
    margin-top: var(--space-5);
  }
  li {
    padding: var(--space-3) var(--space-4);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
