<!-- @component The small buttons at the head of the action bar. -->
<script lang="ts">
  import type { CreatureEdit, Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { toggleVeil } from '../table/secrets';
  import IconButton from '../widgets/IconButton.svelte';
  import RealDice from './RealDice.svelte';

  /** Of the commanded creatures. */
  let { first }: { first: Handle } = $props();

  const desk = useDesk();
  const { board, camera, session, store } = desk;
  const light = $derived(store.view.tokens[first]?.sheet?.light);
  const veiled = $derived(board.commanded.every((each) => store.view.tokens[each]?.sheet?.veiled));
  const next = $derived(store.commandable.find((each) => each > first) ?? store.commandable[0]);
  const sources = $derived(store.view.table.light_sources);
  const { doused } = board.actions;

  function edit(change: (creature: Handle) => CreatureEdit) {
    for (const creature of board.commanded) {
      void session.send({ type: 'edit-creature', creature, edit: change(creature) });
    }
  }

  function douse(creature: Handle): CreatureEdit {
    doused[creature] = store.view.tokens[creature]?.sheet?.light;
    return { light: '' };
  }

  function kindle(creature: Handle): CreatureEdit {
    const usual = sources.find(({ id }) => id === 'torch') ?? sources[0];
    return { light: doused[creature] || usual?.id };
  }

  function showMenu({ currentTarget }: MouseEvent) {
    if (!(currentTarget instanceof Element)) return;
    const at = camera.spotAt(currentTarget.getBoundingClientRect());
    desk.menu = { at, thing: { kind: 'token', handle: first } };
  }
</script>

<div class="row switches">
  {#if board.form !== 'overview'}<RealDice />{/if}
  {#if !store.isDm && next !== undefined && next !== first}
    <IconButton
      icon="repeat"
      label="Switch to {store.view.tokens[next]?.name}"
      onclick={() => desk.pickOut([next])}
    />
  {/if}
  {#if board.isTactical}
    <IconButton
      icon="snail"
      label="Move at half speed"
      pressed={board.slow}
      onclick={() => (board.slow = !board.slow)}
    />
  {/if}
  {#if sources.length > 0 && !store.isSimple}
    <IconButton
      icon="flame"
      label={light ? 'Douse' : 'Light up'}
      lit={!!light}
      onclick={() => edit(light ? douse : kindle)}
    />
  {/if}
  {#if store.isDm}
    <IconButton
      icon="heart-pulse"
      label="Harm or heal"
      onclick={() => (desk.dialog = { name: 'affect', creatures: board.commanded })}
    />
    <IconButton
      icon="eye-off"
      label={veiled ? 'Unveil' : 'Veil'}
      lit={veiled}
      onclick={() => toggleVeil(desk, board.commanded)}
    />
  {/if}
  <IconButton icon="ellipsis" label="Its menu" onclick={showMenu} />
</div>

<style>
  .switches {
    flex: none;
    gap: 0;
    margin-left: auto;
  }
  @container (width < 26rem) {
    .switches > :global(button.square) {
      width: 1.875rem;
    }
  }
  @media (pointer: coarse) {
    .switches > :global(button.square) {
      width: 2.5rem;
    }
  }
</style>
