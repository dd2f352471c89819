<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import type { SeatId } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Avatar from '../widgets/Avatar.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';

  const desk = useDesk();
  const { store } = desk;
  let linking = $state<SeatId>();

  function charactersOf(seat: SeatId): string {
    const held = Object.values(store.view.tokens).filter(({ holder }) => holder === seat);
    return held.map(({ name }) => name).join(', ') || 'No character';
  }
</script>

<div class="stack">
  <ul class="stack">
    {#each numbered(store.view.seats) as [id, seat] (id)}
      <li class="row">
        <Avatar {id} {seat} />
        <div class="grow">
          <p class="clipped"><strong>{seat.name}</strong>{id === store.seat ? ' (you)' : ''}</p>
          <p class="hint">
            {seat.role === 'dm' ? 'Runs the game' : charactersOf(id)} ·
            {seat.online ? 'online' : 'away'}
          </p>
        </div>
        {#if store.isDm}
          <IconButton icon="link" label="New link for {seat.name}" onclick={() => (linking = id)} />
        {/if}
      </li>
    {/each}
  </ul>
  {#if store.isDm}
    <button onclick={() => (desk.dialog = { name: 'invite' })}
      ><Icon name="user-plus" />Invite players</button
    >
    <p class="hint">To give somebody a creature, select it and set “Played by” on its sheet.</p>
  {/if}
</div>

{#if linking !== undefined}
  <LinkDialog
    title="A link for {store.view.seats[linking]?.name}"
    dm={desk.address}
    seat={linking}
    onclose={() => (linking = undefined)}
  >
    Whoever opens this sits in that seat, so send it to one person. The seat’s last link no longer
    works.
  </LinkDialog>
{/if}
