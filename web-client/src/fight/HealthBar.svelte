<!-- @component Lies across the foot of a wounded token. It is notched where it is only a guess. -->
<script lang="ts">
  import type { Token } from '../protocol/generated';
  import { healthOf } from './health';

  let { token, radius }: { token: Token; radius: number } = $props();

  const { part, tone } = $derived(healthOf(token));
  const width = $derived(radius * 1.3);
</script>

{#if part < 1}
  <g transform="translate({-width / 2} {radius - 7})">
    <rect class="trough" {width} height="10" rx="5" />
    <rect width={width * part} height="10" rx="5" fill={tone} />
    {#if !token.gauge}<path
        d={[1, 2, 3].map((notch) => `M${(width * notch) / 4} 0v10`).join('')}
      />{/if}
  </g>
{/if}

<style>
  .trough {
    fill: var(--line-strong);
    stroke: var(--sunken);
    stroke-width: 6;
    paint-order: stroke;
  }
  path {
    stroke: var(--sunken);
    stroke-width: 2.5;
  }
</style>
