<!-- @component Stands in for the action bar while a tool is in hand, and says what to do with it. -->
<script lang="ts">
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const { camera, toolbox } = useDesk();
  const outlines = [
    { outline: 'rectangle', icon: 'square', label: 'Rectangle' },
    { outline: 'circle', icon: 'circle', label: 'Circle' },
    { outline: 'polygon', icon: 'pentagon', label: 'Polygon' },
  ] as const;
  const drawing = {
    rectangle: 'Drag from corner to corner.',
    circle: 'Drag from the centre.',
    polygon: 'Click each corner, then the first again.',
  };
  const aims = {
    'square-beside': 'click a marked square, or press an arrow key',
    target: 'click a creature or a marker',
  };
  const offer = $derived(toolbox.aiming?.offer);
  const instructions = $derived({
    select: '',
    creature: `Click a square to place ${toolbox.drafts.creature.name}. Hold Shift to place several.`,
    light: 'Click where the light goes. Hold Shift to place several.',
    area: drawing[toolbox.outline],
    noise: 'Click where the noise is made.',
    party: 'Click a square to bring the party there.',
    aim: offer?.aim ? `${offer.label}: ${aims[offer.aim]}.` : '',
  });
</script>

<div class="floating bar" role="status">
  {#each toolbox.name === 'area' ? outlines : [] as { outline, icon, label } (outline)}
    {@const pressed = toolbox.outline === outline}
    <IconButton {icon} {label} {pressed} onclick={() => toolbox.drawAs(outline)} />
  {/each}
  <span>{instructions[toolbox.name]}</span>
  {#if !offer && !(toolbox.name === 'area' && toolbox.outline === 'polygon')}<button
      onclick={() => toolbox.click(camera.centre)}>At the centre</button
    >{/if}
  <button class="quiet" onclick={() => toolbox.take('select')}>Cancel</button>
</div>

<style>
  span {
    padding: 0 var(--space-2);
  }
</style>
