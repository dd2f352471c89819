<!-- @component A dialog that makes one change. If that is refused, it stays and says why. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    /** The label of the button that makes it. */
    submit?: string;
    /** Resolves to the reason of a refusal. */
    attempt: () => Promise<string | undefined>;
    onclose: () => void;
    children: Snippet;
    /** Buttons to go beside that one. */
    others?: Snippet;
  }
  let { title, submit = 'Save', attempt, onclose, children, others }: Props = $props();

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
    <div class="row ending">
      {@render others?.()}
      <button class="primary" disabled={busy}>{submit}</button>
    </div>
  </form>
</Dialog>
