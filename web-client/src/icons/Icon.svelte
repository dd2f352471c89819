<script lang="ts">
  import { symbols } from 'virtual:icons';
  import type { SymbolName } from './names';

  let { name }: { name: SymbolName } = $props();
</script>

<span aria-hidden="true" style:mask-image={symbols[name]}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.2em;
    height: 1.2em;
    background: currentColor;
    mask-size: contain;
    vertical-align: -0.22em;
  }
</style>
