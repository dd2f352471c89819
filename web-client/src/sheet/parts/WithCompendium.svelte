<script lang="ts">
  import type { Snippet } from 'svelte';
  import { compendium, reasonOf } from '../../net/api';
  import type { Compendium } from '../../protocol/generated';
  import Notice from '../../widgets/Notice.svelte';

  let { children }: { children: Snippet<[Compendium]> } = $props();

  let coming = $state.raw(compendium());
</script>

{#await coming}
  <progress aria-label="Fetching the compendium"></progress>
{:then found}
  {@render children(found)}
{:catch failure}
  <Notice>{reasonOf(failure)}</Notice>
  <button type="button" onclick={() => (coming = compendium())}>Try again</button>
{/await}
