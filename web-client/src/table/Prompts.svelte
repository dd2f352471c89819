<script lang="ts">
  import PromptCard from '../fight/PromptCard.svelte';
  import { numbered } from '../protocol/collections';
  import { useDesk } from './desk.svelte';

  const { store } = useDesk();
</script>

<div class="stack tight" aria-live="polite">
  {#each numbered(store.playback.view.prompts) as [handle, prompt] (handle)}
    {#key JSON.stringify(prompt)}<PromptCard {handle} {prompt} />{/key}
  {/each}
</div>

<style>
  div {
    justify-items: center;
  }
</style>
