<!-- @component Rings a creature that is aimed at. -->
<script lang="ts">
  let { span }: { span: number } = $props();
</script>

<circle r={span * 50 + 6} pathLength="8" />

<style>
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 9;
    stroke-dasharray: 1.4 0.6;
    stroke-dashoffset: -0.3;
    filter: drop-shadow(0 0 3px black);
  }
</style>
