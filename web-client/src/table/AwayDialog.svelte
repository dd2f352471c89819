<!-- @component Asks what becomes of a missing player's creatures. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { SeatId } from '../protocol/generated';
  import Dialog from '../widgets/Dialog.svelte';
  import { useDesk } from './desk.svelte';
  import SeatChoices from './SeatChoices.svelte';

  let { seat, name, onclose }: { seat: SeatId; name: string; onclose: () => void } = $props();

  const { session } = useDesk();

  async function sendAway(lend_to: SeatId | undefined) {
    if (await session.send({ type: 'send-away', seat, lend_to })) onclose();
  }
</script>

<Dialog title="{name} is away" {onclose}>
  <div class="stack tight" role="group" aria-label="Lend their character to">
    <p>Until they are back, lend their character to:</p>
    <SeatChoices
      roles={['dm', 'player']}
      but={(id, { away }) => id === seat || away === true}
      onchoose={sendAway}
    />
  </div>
  <div class="stack tight">
    <p>Or let it sit this one out. It returns beside the party.</p>
    <button onclick={() => sendAway(undefined)}
      ><Icon name="log-out" />Leave the map and the order</button
    >
  </div>
</Dialog>
