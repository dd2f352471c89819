<!-- @component Stands in for the action bar while a tool is in hand, and says what to do with it. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { spelledOut } from '../protocol/words';
  import Audience from '../signals/Audience.svelte';
  import { pressVerb } from '../widgets/device';
  import IconButton from '../widgets/IconButton.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import { useDesk } from './desk.svelte';

  const { camera, store, toolbox } = useDesk();
  const outlines = [
    { outline: 'rectangle', icon: 'square', label: 'Rectangle' },
    { outline: 'circle', icon: 'circle', label: 'Circle' },
    { outline: 'polygon', icon: 'pentagon', label: 'Polygon' },
  ] as const;
  const fogOutlines = [
    { outline: 'brush', icon: 'brush', label: 'Brush' },
    ...outlines.filter((each) => each.outline !== 'circle'),
  ] as const;
  const furnishings = ['trap', 'chest', 'object'] as const;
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
  const verb = pressVerb();
  const instructions = $derived<Partial<Record<typeof toolbox.name, string>>>({
    creature: `${verb} a square to place ${toolbox.drafts.creature.name}.`,
    carry: `${verb} a square to place ${toolbox.carried}.`,
    light: `${verb} where the light goes.`,
    area: drawing[toolbox.outline],
    furnish: `${verb} where “${toolbox.furnishing.name}” goes.`,
    noise: `${verb} where the noise is made.`,
    party: `${verb} a square to bring the party there.`,
    heading: `${verb} where the party is bound.`,
    fog: drawing[toolbox.fogOutline],
    ruler: `Drag to measure, or ${verb.toLowerCase()} each waypoint.`,
    ping: `${verb} where everyone should look.`,
  });
  const stays = $derived(toolbox.name === 'fog' || toolbox.name === 'ruler' || toolbox.several);
</script>

{#if toolbox.name === 'build'}
  <Lazy load={() => import('../editor/EditorBar.svelte')} />
{:else if toolbox.name === 'draw'}
  <Lazy load={() => import('../drawings/DrawBar.svelte')} />
{:else}
  <div class="floating bar" role="status">
    {#each toolbox.name === 'area' ? outlines : [] as { outline, icon, label } (outline)}
      {@const pressed = toolbox.outline === outline}
      <IconButton {icon} {label} {pressed} onclick={() => toolbox.drawAs(outline)} />
    {/each}
    {#each toolbox.name === 'furnish' ? furnishings : [] as kind (kind)}
      <button
        aria-pressed={toolbox.furnishing.kind === kind}
        onclick={() => (toolbox.furnishing.kind = kind)}>{spelledOut(kind)}</button
      >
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
    {#if toolbox.name === 'ruler'}
      <Audience bind:shown={toolbox.measuring.shown} />
      <button onclick={() => toolbox.take('ruler')}>Clear</button>
    {:else if toolbox.name === 'ping' && store.isDm}
      <button
        title="Or hold Shift"
        aria-pressed={toolbox.pulling}
        onclick={() => (toolbox.pulling = !toolbox.pulling)}>Pull every view</button
      >
    {:else if ['creature', 'light', 'furnish', 'carry'].includes(toolbox.name)}
      <button
        title="Or hold Shift"
        aria-pressed={toolbox.several}
        onclick={() => (toolbox.several = !toolbox.several)}>Several</button
      >
    {/if}
    {#if drawn !== 'polygon'}<button class="keyed" onclick={() => toolbox.click(camera.centre)}
        >At the centre</button
      >{/if}
    <button class="quiet" onclick={() => toolbox.take('select')}>{stays ? 'Done' : 'Cancel'}</button
    >
  </div>
{/if}

<style>
  span {
    padding: 0 var(--space-2);
  }
  @media (pointer: coarse) {
    .keyed {
      display: none;
    }
  }
</style>
