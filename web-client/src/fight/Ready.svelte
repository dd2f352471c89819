<!-- @component Chooses the action to ready, and what it waits for. -->
<script lang="ts">
  import type { Handle, Offer } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeOffer } from './taking';

  let { creatures, offer, onclose }: { creatures: Handle[]; offer: Offer; onclose: () => void } =
    $props();

  const desk = useDesk();
  const actions = $derived(
    desk.board.actions.offersTo(creatures[0] ?? 0).filter(({ cost, aim, forms, choices }) => {
      return (
        (cost === 'action' || cost === 'attack') && aim !== 'offer' && !forms && !choices?.length
      );
    }),
  );
  let picked = $state<string>();
  let level = $state<number>();
  let text = $state('');
  const choice = $derived(picked ?? actions[0]?.action ?? 'move');
  const slots = $derived(actions.find(({ action }) => action === choice)?.slots ?? []);

  function pick(action: string) {
    picked = action;
    level = undefined;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void takeOffer(desk, creatures, offer, { choice, level, text: text.trim() || undefined });
    onclose();
  }
</script>

<Dialog title="Ready an action" {onclose}>
  <form class="stack" {onsubmit}>
    <div class="chips" role="group" aria-label="Action">
      {#each [...actions, { action: 'move', label: 'Move' }] as { action, label } (action)}
        <button type="button" aria-pressed={action === choice} onclick={() => pick(action)}>
          {label}
        </button>
      {/each}
    </div>
    {#if slots.length > 1}
      <div class="chips" role="group" aria-label="Slot">
        {#each slots as slot (slot.level)}
          <button
            type="button"
            aria-pressed={slot.level === (level ?? slots[0]?.level)}
            onclick={() => (level = slot.level)}>Level {slot.level}</button
          >
        {/each}
      </div>
    {/if}
    <label class="field">When <input placeholder="The door opens" bind:value={text} /></label>
    <p class="hint">
      You are asked when an enemy comes within its reach. For any other trigger, take it from the
      bar.
    </p>
    <div class="row ending"><button class="primary">Ready it</button></div>
  </form>
</Dialog>
