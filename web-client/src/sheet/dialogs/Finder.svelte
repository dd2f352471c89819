<!-- @component A dialog with a list to search, which stays open while things are taken from it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Notice from '../../widgets/Notice.svelte';
  import SearchBox from '../../widgets/SearchBox.svelte';

  interface Props {
    title: string;
    label: string;
    query: string;
    refusal?: string;
    onclose: () => void;
    /** Beside the search. */
    filters?: Snippet;
    children: Snippet;
  }
  let { title, label, query = $bindable(), refusal, onclose, filters, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <div class="row"><SearchBox {label} bind:query />{@render filters?.()}</div>
  {#if refusal}<Notice>{refusal}</Notice>{/if}
  <div class="stack tight found">{@render children()}</div>
</Dialog>

<style>
  .found {
    height: min(28rem, 100dvh - 14rem);
    overflow-y: auto;
  }
</style>
