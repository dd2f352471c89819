<!-- @component The offers that have no button on the bar: the spells, or all the others. -->
<script lang="ts">
  import type { FullSheet, Offer } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import OfferButton from './OfferButton.svelte';
  import { byKind, byLevel } from './offers';
  import { takeOffer } from './taking';

  let { offers, caster }: { offers: Offer[]; caster?: FullSheet } = $props();

  const desk = useDesk();
  const { spells } = $derived(desk.board.actions);
  let level = $state<number>();

  const shelves = $derived(caster && spells.length > 0 ? byLevel(offers, spells) : byKind(offers));
  const slots = $derived(
    (caster?.derived.slots ?? [])
      .map((count, below) => {
        return {
          level: below + 1,
          count,
          left: count - (caster?.vitals.slots_spent?.[below] ?? 0),
        };
      })
      .filter(({ count }) => count > 0),
  );

  function take(offer: Offer) {
    const fits = offer.slots?.some((slot) => slot.level === level);
    void takeOffer(desk, desk.board.commanded, offer, fits ? { level } : {});
  }
</script>

<div class="floating tray" role="group" aria-label={caster ? 'Spells' : 'More'}>
  {#each shelves as { heading, offers } (heading)}
    <span class="overline">{heading}</span>
    <div class="chips" role="group" aria-label={heading}>
      {#each offers as offer (offer.action)}
        <OfferButton {offer} onclick={() => take(offer)} />
      {/each}
    </div>
  {/each}
  {#if slots.length > 0}
    <span class="overline">Slots</span>
    <div class="chips" role="group" aria-label="Slots">
      {#each slots as slot (slot.level)}
        <button
          class="quiet"
          aria-label="Level {slot.level}, {slot.left} of {slot.count} left"
          title="Cast the next spell with a slot of level {slot.level}"
          aria-pressed={level === slot.level}
          disabled={slot.left <= 0}
          onclick={() => (level = level === slot.level ? undefined : slot.level)}
        >
          {slot.level}
          {#each { length: slot.count }, index (index)}
            <i class={{ left: index < slot.left }}></i>
          {/each}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .tray {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--space-2) var(--space-3);
    max-width: min(44rem, 100%);
    /* An open panel leaves a phone's map little height above the bar. */
    max-height: min(45dvh, 100cqh - 10rem);
    padding: var(--space-3);
    overflow-y: auto;
    background: var(--surface-over-map);
  }
  .overline {
    line-height: 1.75rem;
  }
  i {
    width: 0.5rem;
    height: 0.5rem;
    border: 1px solid var(--side-party);
    border-radius: 2px;
  }
  .left {
    background: var(--side-party);
  }
  @container (width < 26rem) {
    .tray {
      grid-template-columns: 1fr;
      gap: 0;
      padding-top: var(--space-1);
    }
  }
</style>
