<!-- @component Where the words being typed would be understood, and where only heard. -->
<script lang="ts">
  import type { Earshot } from '../../protocol/generated';
  import { squaresIn } from '../squares';
  import Reach from './Reach.svelte';

  let { earshot }: { earshot: Earshot } = $props();
</script>

<Reach of="the voice" squares={squaresIn(earshot, 'vw')} outer />
<Reach of="the words" squares={squaresIn(earshot, 'w')} />
