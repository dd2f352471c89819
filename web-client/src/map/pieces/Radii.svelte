<script lang="ts">
  import { feetPerSquare, heading } from '../../protocol/geometry';
  import { allRound, type LightFields } from '../../tools/drafts.svelte';
  import { drawnSquare } from '../camera.svelte';

  let { light }: { light: LightFields } = $props();

  const { bright, dim, cone } = $derived(light);

  function reach(feet: number): string {
    const radius = (feet * drawnSquare) / feetPerSquare;
    const { facing, width } = cone ?? { facing: 0, width: allRound };
    const [first, middle, last] = [-0.5, 0, 0.5].map((part) => {
      const { x, y } = heading(facing + part * width);
      return `${x * radius} ${y * radius}`;
    });
    const arc = `A${radius} ${radius} 0 0 1`;
    return `M${width < allRound ? '0 0L' : ''}${first}${arc} ${middle}${arc} ${last}z`;
  }
</script>

<path d={reach(bright)} />
<path d={reach(bright + dim)} stroke-dasharray="4 6" />

<style>
  path {
    fill: #f0ab4f0c;
    stroke: var(--accent);
    vector-effect: non-scaling-stroke;
  }
</style>
