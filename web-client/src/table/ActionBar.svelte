<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Command, CreatureEdit, Handle } from '../protocol/generated';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { board, camera, session, store, toolbox } = desk;

  const first = $derived(board.commanded[0]);
  const token = $derived(first === undefined ? undefined : store.view.tokens[first]);
  const sources = $derived(store.view.table.light_sources);
  /** What each creature last carried, so that lighting up again brings the same light back. */
  const doused: Record<Handle, string | undefined> = {};

  const instructions = $derived({
    select: '',
    creature: `Click a square to place ${toolbox.creature.name}. Hold Shift to place several.`,
    light: 'Click where the light goes. Hold Shift to place several.',
    party: 'Click a square to bring the party there.',
  });

  function sendForEach(command: (creature: Handle) => Command) {
    for (const creature of board.commanded) void session.send(command(creature));
  }

  function edit(change: (creature: Handle) => CreatureEdit) {
    sendForEach((creature) => ({ type: 'edit-creature', creature, edit: change(creature) }));
  }

  function douse(creature: Handle): CreatureEdit {
    doused[creature] = store.view.tokens[creature]?.sheet?.light;
    return { light: '' };
  }

  function kindle(creature: Handle): CreatureEdit {
    const usual = sources.find(({ id }) => id === 'torch') ?? sources[0];
    return { light: doused[creature] || usual?.id };
  }

  function placeAtCentre() {
    const pointer = { at: camera.centre, reach: 0, shift: false, alt: false };
    toolbox.tool.down(pointer);
    toolbox.tool.up(pointer);
  }
</script>

{#if toolbox.name !== 'select'}
  <div class="floating bar" role="status">
    <span class="instruction">{instructions[toolbox.name]}</span>
    <button onclick={placeAtCentre}>At the centre</button>
    <button class="quiet" onclick={() => desk.take('select')}>Cancel</button>
  </div>
{:else if token?.sheet}
  {@const { offers, light, veiled, hiding } = token.sheet}
  <div class="floating bar" role="group" aria-label="Actions">
    <button class="quiet who" title="Show the sheet" onclick={() => (desk.panel = 'sheet')}>
      <Portrait icon={token.icon} side={token.side} />
      <span class="clipped">
        <strong>{token.name}</strong>
        {#if board.commanded.length > 1}
          <span class="hint">and {board.commanded.length - 1} more</span>
        {:else if hiding !== undefined}
          <span class="hint">hiding, Stealth {hiding}</span>
        {/if}
      </span>
    </button>
    {#each offers as { action, label, hint } (action)}
      <button
        title={hint}
        onclick={() => sendForEach((creature) => ({ type: 'act', creature, action }))}
      >
        {label}
      </button>
    {/each}
    {#if sources.length > 0}
      <button onclick={() => edit(light ? douse : kindle)}>
        <Icon name="flame" />{light ? 'Douse' : 'Light up'}
      </button>
    {/if}
    {#if store.isDm}
      <button onclick={() => edit(() => ({ veiled: !veiled }))}>
        <Icon name={veiled ? 'eye' : 'eye-off'} />{veiled ? 'Unveil' : 'Veil'}
      </button>
    {/if}
  </div>
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .instruction {
    padding: 0 var(--space-2);
  }
  .who {
    max-width: 16rem;
    padding-left: 0;
    text-align: left;
    line-height: 1.2;
  }
  .who strong {
    display: block;
    color: var(--text);
  }
</style>
