<!-- @component The DM's care of one table. It needs no socket, so it serves one that does not load. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { Keeping, SeatAddress } from '../protocol/generated';
  import Dialog from '../widgets/Dialog.svelte';
  import Section from '../widgets/Section.svelte';
  import Checkpoints from './Checkpoints.svelte';
  import ConfirmDeletion from './ConfirmDeletion.svelte';
  import Deed from './Deed.svelte';
  import Outcome from './Outcome.svelte';
  import { deleteTable, exportTable, keeping } from './routes';
  import Storage from './Storage.svelte';
  import { Task } from './task.svelte';

  interface Props {
    address: SeatAddress;
    name: string;
    /** It does not load, so it can neither take a checkpoint nor be swept. */
    broken?: boolean;
    onreturned: () => void;
    ondeleted: () => void;
    onclose: () => void;
  }
  let { address, name, broken = false, onreturned, ondeleted, onclose }: Props = $props();

  const loading = new Task();
  const task = new Task();
  let kept = $state.raw<Keeping>();
  let exported = $state(false);
  let deleting = $state(false);

  onMount(() => void loading.run(async () => (kept = await keeping(address))));

  async function download() {
    exported = false;
    await exportTable(address);
    exported = true;
  }
</script>

<Dialog title="Checkpoints and export" {onclose}>
  <Outcome task={loading} />
  {#if kept}
    <Checkpoints {address} {broken} bind:kept {onreturned} />
    {#if !broken}<Storage {address} bind:kept />{/if}
  {/if}
  <Section title="The whole table">
    <Deed>
      {#snippet hint()}
        {#if exported}
          The download has begun. The file holds all of your secrets, so keep it from your players.
        {:else}
          One file with everything, pictures included, to keep safe or to take to another server.
        {/if}
      {/snippet}
      <button onclick={() => task.run(download)}><Icon name="download" />Export</button>
    </Deed>
    <Deed>
      {#snippet hint()}A deleted table can be recovered for 30 days.{/snippet}
      <button class="danger" onclick={() => (deleting = true)}><Icon name="trash" />Delete</button>
    </Deed>
    <Outcome {task} />
  </Section>
</Dialog>

{#if deleting}
  <ConfirmDeletion
    {name}
    onyes={() => task.run(() => deleteTable(address).then(ondeleted))}
    onclose={() => (deleting = false)}
  />
{/if}
