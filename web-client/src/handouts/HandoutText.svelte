<!-- @component A handout's text, fetched again whenever the DM changes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Markdown from '../widgets/Markdown.svelte';
  import Paper from './Paper.svelte';

  let { handout }: { handout: Handle } = $props();

  const { handouts, store } = useDesk();
  // Its edition alone would not do, since a return to a checkpoint uses those again.
  const info = $derived(store.view.handouts[handout]);
  let text = $state<string>();

  $effect(() => {
    if (!info) return;
    void untrack(() => handouts.textOf(handout)).then((found) => (text = found ?? text ?? ''));
  });
</script>

<Paper label="Text of the handout">
  {#if text === undefined}
    <progress aria-label="Fetching the handout"></progress>
  {:else}
    <Markdown {text} />
  {/if}
</Paper>
