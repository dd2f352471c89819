<!-- @component A dialog that makes one change to a sheet. If that is refused, it stays and says why. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Notice from '../../widgets/Notice.svelte';

  interface Props {
    title: string;
    submit?: string;
    /** Resolves to the reason of a refusal. */
    attempt: () => Promise<string | undefined>;
    onclose: () => void;
    children: Snippet;
  }
  let { title, submit = 'Save', attempt, onclose, children }: Props = $props();

  let busy = $state(false);
  let refusal = $state<string>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    refusal = await attempt();
    busy = false;
    if (!refusal) onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" {onsubmit}>
    {@render children()}
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <div class="row ending"><button class="primary" disabled={busy}>{submit}</button></div>
  </form>
</Dialog>
