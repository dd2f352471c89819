<!-- @component A member of the party, who labels the one control in the row. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Token } from '../protocol/generated';
  import { nameOf } from '../table/naming';

  let { token, detail, children }: { token: Token; detail?: Snippet; children: Snippet } = $props();
</script>

<label class="row">
  <Portrait icon={token.icon} side={token.side} size={32} />
  <span class="grow">
    <span class="clipped">{nameOf(token)}</span>
    {#if detail}<span class="hint">{@render detail()}</span>{/if}
  </span>
  {@render children()}
</label>

<style>
  .clipped {
    display: block;
    font-weight: 500;
  }
</style>
