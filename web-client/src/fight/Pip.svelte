<!-- @component The sign of a cost. It has a shape of its own, and is hollow once it is spent. -->
<script lang="ts">
  import type { Cost } from '../protocol/generated';

  let { cost, spent = false }: { cost: Cost; spent?: boolean } = $props();

  const round = 'M6 1.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9';
  const shapes: Partial<Record<Cost, string>> = {
    action: round,
    attack: round,
    'bonus-action': 'M6 1.5l5 9H1z',
    reaction: 'M6 1l5 5l-5 5l-5-5z',
    legendary: 'M1 10V3l3 3l2-4l2 4l3-3v7z',
  };
</script>

{#if shapes[cost]}
  <svg viewBox="0 0 12 12" class={[cost, { spent }]} aria-hidden="true">
    <path d={shapes[cost]} />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    color: var(--good);
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .bonus-action {
    color: var(--accent);
  }
  .reaction {
    color: var(--secret);
  }
  .legendary {
    color: var(--earshot);
  }
  .spent {
    color: var(--muted);
    fill: none;
  }
</style>
