<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { SeatId, SeatInfo } from '../protocol/generated';
  import { presenceOf } from '../table/naming';

  let { id, seat }: { id: SeatId; seat: SeatInfo } = $props();

  const label = $derived(`${seat.name}, ${presenceOf(seat)}`);
</script>

<span
  role="img"
  aria-label={label}
  title={label}
  class={{ online: seat.online }}
  style:--hue={id * 137}
>
  {#if seat.role === 'screen'}
    <Icon name="monitor" />
  {:else}
    {seat.role === 'dm' ? 'DM' : [...seat.name][0]}
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.875rem;
    height: 1.875rem;
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 600;
    text-transform: uppercase;
  }
  .online {
    border: 1px solid hsl(var(--hue) 36% 48%);
    background: hsl(var(--hue) 28% 22%);
    color: var(--text);
  }
</style>
