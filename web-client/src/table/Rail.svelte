<script lang="ts">
  import { catalogue, uselessness } from '../tools/catalogue';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { board, camera, session, store, toolbox } = desk;
  const { clipboard } = toolbox;
  const onStage = $derived(board.form === 'stage');
  const tools = $derived(
    onStage || store.onlyWatches
      ? []
      : catalogue.filter(
          ({ name, dmOnly }) => (store.isDm || !dmOnly) && !uselessness(board, name),
        ),
  );
  const dialogs = [
    { name: 'initiative', icon: 'swords', label: 'Start or join a fight' },
    { name: 'roll', icon: 'dices', label: 'Ask for a roll' },
    { name: 'rest', icon: 'hourglass', label: 'Rest, or let time pass' },
  ] as const;
  const disabled = $derived(!store.sceneInfo);
  const paused = $derived(store.view.table.paused);
  const rewind = (type: 'undo' | 'redo') => session.send({ type, scene: store.scene });

  function paste(name: string) {
    if (onStage) void clipboard.paste(camera.centre);
    else toolbox.carry(name, (at) => void clipboard.paste(at));
  }
</script>

<nav class="floating" aria-label="Tools">
  {#each tools as { name, icon, label, dmOnly }, index (name)}
    {@const pressed = toolbox.name === name}
    {#if dmOnly && !tools[index - 1]?.dmOnly}<hr />{/if}
    <IconButton {icon} {label} {pressed} {disabled} onclick={() => desk.take(name)} />
  {/each}
  {#if clipboard.name}
    {@const { name } = clipboard}
    <IconButton
      icon="clipboard-paste"
      label="Paste {name}"
      {disabled}
      onclick={() => paste(name)}
    />
  {/if}
  {#if tools.length > 0}<hr />{/if}
  {#if store.isDm}
    {#each dialogs.slice(board.form === 'overview' ? 1 : 0) as { name, icon, label } (name)}
      <IconButton {icon} {label} {disabled} onclick={() => (desk.dialog = { name })} />
    {/each}
    <IconButton icon="table" label="Roll on a table" onclick={() => desk.palette.open('tables')} />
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
  {#if !onStage}
    <IconButton
      icon="maximize"
      label="Frame the scene"
      {disabled}
      onclick={() => desk.frameScene()}
    />
  {/if}
  <IconButton
    icon="circle-question-mark"
    label="Shortcuts"
    onclick={() => (desk.dialog = { name: 'shortcuts' })}
  />
</nav>

<style>
  nav {
    --least: 1.625rem;
    --padding: var(--space-1);
    position: absolute;
    z-index: 2;
    top: 4.25rem;
    left: var(--space-3);
    display: flex;
    flex-direction: column;
    max-height: calc(100% - 5rem);
    padding: var(--padding);
    overflow-y: auto;
    scrollbar-width: none;
    background: var(--surface-over-map);
  }
  /* The fade says that there is more. At the end it lies under the last button. */
  nav::after {
    position: sticky;
    bottom: calc(-1 * var(--padding));
    flex: 0 0 var(--least);
    margin-top: calc(-1 * var(--least));
    background: linear-gradient(transparent, var(--surface) 75%);
    content: '';
    pointer-events: none;
  }
  nav :global(button:last-child) {
    z-index: 1;
  }
  /* In a low window they close up before they scroll. */
  nav :global(button) {
    flex: 0 1 2.25rem;
    min-height: var(--least);
  }
  @media (pointer: coarse) {
    nav {
      --least: 2.75rem;
      --padding: 0px;
      top: 4.5rem;
    }
    nav :global(button.square) {
      min-height: var(--least);
      border-radius: calc(var(--radius-large) - 1px);
    }
  }
  /* It ends above the action bar, which is as wide as the map. */
  @container (width < 44rem) {
    nav {
      max-height: max(100% - 13rem, 6rem);
    }
  }
  hr {
    margin: 2px var(--space-2);
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
