<script lang="ts">
  import Dialog from '../widgets/Dialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { useDesk } from './desk.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { session } = useDesk();
  let name = $state('New scene');
  let columns = $state(24);
  let rows = $state(16);
  let busy = $state(false);
  let refusal = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    const answer = await session.connection.command({
      type: 'add-scene',
      scene: { name, size: { columns, rows }, ambient: 'bright', walls: [], lights: [] },
    });
    busy = false;
    if (answer.type === 'refused') {
      refusal = answer.reason;
      return;
    }
    if (answer.made !== undefined) void session.follow(answer.made);
    onclose();
  }
</script>

<Dialog title="A blank map" {onclose}>
  <form class="stack" {onsubmit}>
    <label class="field">Name <input required bind:value={name} /></label>
    <div class="pairs">
      <label class="field"
        >Squares across <input required type="number" bind:value={columns} /></label
      >
      <label class="field">Squares down <input required type="number" bind:value={rows} /></label>
    </div>
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <button class="primary" disabled={busy}>Create the scene</button>
  </form>
</Dialog>
