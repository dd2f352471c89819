<script lang="ts">
  import type { Handle, SeatId } from '../protocol/generated';
  import Dialog from '../widgets/Dialog.svelte';
  import { useDesk } from './desk.svelte';
  import { groupName } from './naming';
  import SeatChoices from './SeatChoices.svelte';

  let { creatures, onclose }: { creatures: Handle[]; onclose: () => void } = $props();

  const { session, store } = useDesk();
  const holder = $derived(
    creatures.flatMap((creature) => store.view.tokens[creature]?.holder ?? [])[0],
  );

  function give(seat: SeatId | undefined) {
    for (const creature of creatures) void session.send({ type: 'give-creature', creature, seat });
    onclose();
  }
</script>

<Dialog title="Hand {groupName(store.view, creatures)} to a player" {onclose}>
  <p class="hint">
    That player moves it, and sees what it perceives from now on. The others are not told, and
    notice it only as they would have anyway.
  </p>
  <SeatChoices roles={['player']} chosen={holder} onchoose={give} />
  {#if holder !== undefined}<button onclick={() => give(undefined)}>Take it back</button>{/if}
</Dialog>
