<!-- @component A solid shape centred on the origin of the SVG around it. -->
<script lang="ts">
  import { glyphs } from 'virtual:icons';
  import type { GlyphName } from './names';

  let { name, size }: { name: GlyphName; size: number } = $props();
</script>

<path d={glyphs[name]} fill="currentColor" transform="scale({size / 512}) translate(-256 -256)" />
