<script lang="ts">
  import Glyph from '../icons/Glyph.svelte';
  import { conditionGlyph } from '../icons/names';

  let { id }: { id: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true"
  ><Glyph name={conditionGlyph(id)} size={100} /></svg
>

<style>
  svg {
    flex: none;
    width: 1rem;
    color: var(--accent);
  }
</style>
