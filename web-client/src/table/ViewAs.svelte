<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import { placedTokens } from '../tools/things';
  import Dialog from '../widgets/Dialog.svelte';
  import { useDesk } from './desk.svelte';
  import { nameOf } from './naming';
  import SeatChoices from './SeatChoices.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { session, store } = useDesk();
  const creatures = $derived(
    [...placedTokens(store.view)].sort((a, b) => a.token.name.localeCompare(b.token.name)),
  );
</script>

<Dialog title="View as" {onclose}>
  <p class="hint">You get exactly what their browser gets, live. Nobody is told.</p>
  <SeatChoices roles={['player', 'screen']} onchoose={(seat) => session.viewAs({ seat })} />
  {#if creatures.length > 0}
    <h3 class="overline">Or through one creature’s eyes</h3>
    <div class="chips">
      {#each creatures as { handle, token } (handle)}
        <button onclick={() => session.viewAs({ creature: handle })}>
          <Portrait icon={token.icon} side={token.side} size={22} />{nameOf(token)}
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  .chips button {
    padding-left: 2px;
  }
</style>
