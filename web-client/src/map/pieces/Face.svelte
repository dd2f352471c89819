<!-- @component What is inside a token's ring: its picture, or its icon. -->
<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import { tokenGlyph } from '../../icons/names';
  import { imageUrl, isImage } from '../../net/api';
  import { useDesk } from '../../table/desk.svelte';

  let { icon, radius, object }: { icon: string; radius: number; object?: boolean } = $props();

  const { address } = useDesk();
  const id = $props.id();
  /** Clear of the ring. */
  const half = $derived(radius - 3);
  const box = $derived({ x: -half, y: -half, width: 2 * half, height: 2 * half });
  let missing = $state<string>();
</script>

{#if isImage(icon) && missing !== icon}
  <clipPath {id}><rect {...box} rx={object ? 12 : half} /></clipPath>
  <image
    {...box}
    href={imageUrl(address, icon)}
    preserveAspectRatio="xMidYMid slice"
    clip-path="url(#{id})"
    onerror={() => (missing = icon)}
  />
{:else}
  <Glyph name={tokenGlyph(icon)} size={radius * 1.3} />
{/if}
