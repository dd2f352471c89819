<!-- @component The party's banner, centred on the origin. Like a badge, it resists shrinking. -->
<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { drawnSquare } from '../camera.svelte';
  import { bannerReach } from './banner';

  const { camera } = useDesk();
</script>

<g transform="scale({(bannerReach * camera.badgeRadius * drawnSquare) / 50})">
  <circle class="shadow" r="54" cy="3" />
  <circle r="47" />
  <Glyph name="flying-flag" size={60} />
</g>

<style>
  g {
    color: #f4ede0;
  }
  circle {
    fill: color-mix(in srgb, var(--side-party) 35%, #121114);
    stroke: var(--side-party);
    stroke-width: 7;
  }
  .shadow {
    fill: #0008;
    stroke: none;
  }
</style>
