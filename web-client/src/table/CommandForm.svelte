<!-- @component A dialog that sends one command. If that is refused, it stays and says why. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Command, Done } from '../protocol/generated';
  import Dialog from '../widgets/Dialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { useDesk } from './desk.svelte';

  interface Props {
    title: string;
    /** The label of the button that sends it. */
    submit: string;
    command: Command;
    ondone?: (done: Done) => void;
    onclose: () => void;
    children: Snippet;
    /** Buttons to go beside that one. */
    others?: Snippet;
  }
  let { title, submit, command, ondone, onclose, children, others }: Props = $props();

  const { session } = useDesk();
  let busy = $state(false);
  let refusal = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    const answer = await session.connection.command(command);
    busy = false;
    if (answer.type === 'refused') {
      refusal = answer.reason;
      return;
    }
    ondone?.(answer);
    onclose();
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
