<script lang="ts">
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { session, store, toolbox } = desk;
  const tools = [
    { tool: 'select', icon: 'mouse-pointer-2', label: 'Select and move' },
    { tool: 'build', icon: 'brick-wall', label: 'Build' },
    { tool: 'creature', icon: 'skull', label: 'Place a creature' },
    { tool: 'light', icon: 'flame', label: 'Place a light' },
    { tool: 'area', icon: 'cloud-fog', label: 'Draw an area' },
    { tool: 'fog', icon: 'brush', label: 'Reveal or cover the map' },
    { tool: 'noise', icon: 'bell-ring', label: 'Make a noise' },
    { tool: 'party', icon: 'flag', label: 'Bring the party' },
  ] as const;
  const dialogs = [
    { name: 'initiative', icon: 'swords', label: 'Start or join a fight' },
    { name: 'roll', icon: 'dices', label: 'Ask for a roll' },
    { name: 'rest', icon: 'hourglass', label: 'Rest, or let time pass' },
  ] as const;
  const disabled = $derived(!store.sceneInfo);
  const paused = $derived(store.view.table.paused);
  const rewind = (type: 'undo' | 'redo') => session.send({ type, scene: store.scene });
</script>

<nav class="floating" aria-label="Tools">
  {#if store.isDm}
    {#each tools.filter(({ tool }) => desk.offers(tool)) as { tool, icon, label } (tool)}
      {@const pressed = toolbox.name === tool}
      <IconButton {icon} {label} {pressed} {disabled} onclick={() => desk.take(tool)} />
    {/each}
    <hr />
    {#each dialogs as { name, icon, label } (name)}
      <IconButton {icon} {label} {disabled} onclick={() => (desk.dialog = { name })} />
    {/each}
    {#if session.rules.current?.tables?.length}
      <IconButton
        icon="table"
        label="Roll on a table"
        onclick={() => (desk.dialog = { name: 'random-tables' })}
      />
    {/if}
    <hr />
    <IconButton icon="undo-2" label="Undo" onclick={() => rewind('undo')} />
    <IconButton icon="redo-2" label="Redo" onclick={() => rewind('redo')} />
    <IconButton
      icon={paused ? 'play' : 'pause'}
      label={paused ? 'Resume the game' : 'Pause the game'}
      lit={paused}
      onclick={() => session.send({ type: 'set-pause', paused: !paused })}
    />
    <hr />
  {/if}
  <IconButton
    icon="maximize"
    label="Frame the scene"
    {disabled}
    onclick={() => desk.frameScene()}
  />
  <IconButton
    icon="circle-question-mark"
    label="Shortcuts"
    onclick={() => (desk.dialog = { name: 'shortcuts' })}
  />
</nav>

<style>
  nav {
    position: absolute;
    z-index: 2;
    top: 4.25rem;
    left: var(--space-3);
    display: grid;
    gap: 1px;
    max-height: calc(100% - 5rem);
    padding: var(--space-1);
    overflow-y: auto;
    scrollbar-width: none;
  }
  hr {
    margin: 2px var(--space-2);
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
