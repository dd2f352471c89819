<!-- @component How many of a heap are meant. Until that is typed over, it is all of them. -->
<script lang="ts">
  import { clamp } from '../../protocol/geometry';
  import Numeral from '../parts/Numeral.svelte';

  interface Props {
    name: string;
    all: number;
    some?: number;
    least?: number;
  }
  let { name, all, some = $bindable(), least = 1 }: Props = $props();
</script>

<span>
  <Numeral
    label="How many of {name}"
    value={Math.min(some ?? all, all)}
    onedit={(count = all) => (some = count < all ? clamp(count, least, all) : undefined)}
  /><span class="hint">of {all}</span>
</span>

<style>
  span {
    flex: none;
    white-space: nowrap;
  }
</style>
