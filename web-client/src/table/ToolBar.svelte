<!-- @component Stands in for the action bar while a tool is in hand, and says what to do with it. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const { camera, toolbox } = useDesk();
  const outlines = [
    { outline: 'rectangle', icon: 'square', label: 'Rectangle' },
    { outline: 'circle', icon: 'circle', label: 'Circle' },
    { outline: 'polygon', icon: 'pentagon', label: 'Polygon' },
  ] as const;
  const fogOutlines = [
    { outline: 'brush', icon: 'brush', label: 'Brush' },
    ...outlines.filter((each) => each.outline !== 'circle'),
  ] as const;
  const { fog } = toolbox.drafts;
  const drawing = {
    brush: 'Drag over the map.',
    rectangle: 'Drag from corner to corner.',
    circle: 'Drag from the centre.',
    polygon: 'Click each corner, then the first again.',
  };
  const drawn = $derived(
    toolbox.name === 'fog' ? toolbox.fogOutline : toolbox.name === 'area' && toolbox.outline,
  );
  const instructions = $derived({
    select: '',
    creature: `Click a square to place ${toolbox.drafts.creature.name}. Hold Shift to place several.`,
    carry: `Click a square to place ${toolbox.carried}.`,
    light: 'Click where the light goes. Hold Shift to place several.',
    area: drawing[toolbox.outline],
    noise: 'Click where the noise is made.',
    party: 'Click a square to bring the party there.',
    fog: drawing[toolbox.fogOutline],
    aim: '',
    build: '',
  });
</script>

{#if toolbox.name === 'build'}
  {#await import('../editor/EditorBar.svelte') then { default: EditorBar }}<EditorBar />{/await}
{:else}
  <div class="floating bar" role="status">
    {#each toolbox.name === 'area' ? outlines : [] as { outline, icon, label } (outline)}
      {@const pressed = toolbox.outline === outline}
      <IconButton {icon} {label} {pressed} onclick={() => toolbox.drawAs(outline)} />
    {/each}
    {#if toolbox.name === 'fog'}
      <button aria-pressed={fog.reveal} onclick={() => (fog.reveal = true)}
        ><Icon name="sun" />Reveal</button
      >
      <button aria-pressed={!fog.reveal} onclick={() => (fog.reveal = false)}
        ><Icon name="cloud" />Cover</button
      >
      {#each fogOutlines as { outline, icon, label } (outline)}
        <IconButton
          {icon}
          {label}
          pressed={drawn === outline}
          onclick={() => toolbox.paintAs(outline)}
        />
      {/each}
    {/if}
    <span>{instructions[toolbox.name]}</span>
    {#if drawn !== 'polygon'}<button onclick={() => toolbox.click(camera.centre)}
        >At the centre</button
      >{/if}
    <button class="quiet" onclick={() => toolbox.take('select')}
      >{toolbox.name === 'fog' ? 'Done' : 'Cancel'}</button
    >
  </div>
{/if}

<style>
  span {
    padding: 0 var(--space-2);
  }
</style>
