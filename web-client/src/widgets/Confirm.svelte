<!-- @component Asks before something that is hard to take back. -->
<script lang="ts">
  import { onDestroy, tick, type Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The label of the button that goes ahead. */
    yes: string;
    onyes: () => unknown;
    onclose: () => void;
    children: Snippet;
  }
  let { title, yes, onyes, onclose, children }: Props = $props();

  const asker = document.activeElement as HTMLElement | null;
  onDestroy(() => void tick().then(() => asker?.focus()));

  function goAhead() {
    onyes();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  <div class="row ending">
    <button class="quiet" onclick={onclose}>Leave it</button>
    <button class="danger" onclick={goAhead}>{yes}</button>
  </div>
</Dialog>
