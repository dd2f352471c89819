<!-- @component What is left of a power's limited uses. -->
<script lang="ts">
  import type { UsesLeft } from '../../protocol/generated';
  import type { Play } from '../editor';
  import Pips from './Pips.svelte';

  let { name, uses, play }: { name: string; uses?: UsesLeft; play?: Play } = $props();
</script>

{#if uses?.pool === ''}
  <span class="hint" title="Its item’s charges">{uses.left} of {uses.count}</span>
{:else if uses && play}
  {@const { pool, left, count } = uses}
  <Pips
    label="Uses of {name} left"
    full={left}
    {count}
    onstep={(by) =>
      play.setVitals(({ uses_spent }) => ({
        uses_spent: { [pool]: Math.min(uses_spent?.[pool] ?? 0, count) - by },
      }))}
  />
{/if}
