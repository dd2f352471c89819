<!-- @component A solid shape centred on the origin of the SVG around it. -->
<script lang="ts">
  import { pathOf } from './glyphs';
  import type { GlyphName } from './names';

  let { name, size }: { name: GlyphName; size: number } = $props();
</script>

<path d={pathOf(name)} fill="currentColor" transform="scale({size / 512}) translate(-256 -256)" />
