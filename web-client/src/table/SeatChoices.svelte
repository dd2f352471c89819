<!-- @component A card to press for each seat with one of some roles. -->
<script lang="ts">
  import { numbered } from '../protocol/collections';
  import type { Role, SeatId, SeatInfo } from '../protocol/generated';
  import Avatar from '../widgets/Avatar.svelte';
  import { useDesk } from './desk.svelte';
  import { partOf } from './naming';

  interface Props {
    roles: Role[];
    /** Those to leave out. */
    but?: (seat: SeatId, info: SeatInfo) => boolean;
    chosen?: SeatId;
    onchoose: (seat: SeatId) => unknown;
  }
  let { roles, but, chosen, onchoose }: Props = $props();

  const { store } = useDesk();
  const seats = $derived(
    numbered(store.view.seats).filter(
      ([seat, info]) => roles.includes(info.role) && !but?.(seat, info),
    ),
  );
</script>

{#if seats.length === 0}
  <p class="hint">Nobody has joined yet. Choose Invite, and send the link to your players.</p>
{/if}
<div class="pairs">
  {#each seats as [id, seat] (id)}
    <button
      aria-pressed={chosen === undefined ? undefined : chosen === id}
      onclick={() => onchoose(id)}
    >
      <span aria-hidden="true"><Avatar {id} {seat} /></span>
      <span class="grow">
        <strong class="clipped">{seat.name}</strong>
        <span class="hint clipped">{partOf(store.view, id)}</span>
      </span>
    </button>
  {/each}
</div>

<style>
  button {
    padding: var(--space-2) var(--space-3);
    text-align: left;
  }
  .clipped {
    display: block;
  }
</style>
