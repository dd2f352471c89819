<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { spans } from '../party/clock';
  import type { Command } from '../protocol/generated';
  import Judgements from '../rules/Judgements.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { partyOf } from './turns';
  import Who from './Who.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { board, session, store } = useDesk();
  const party = partyOf(store.view);
  const among = [...party, ...board.commanded];
  let creatures = $state.raw(party);
  let refusal = $state<string>();

  async function send(command: Command) {
    refusal = await session.connection.attempt(command);
    if (!refusal) onclose();
  }
</script>

<Dialog title="Rest, or let time pass" {onclose}>
  <Who {among} bind:chosen={creatures} />
  <Judgements subject="scene" />
  <div class="pairs">
    <button onclick={() => send({ type: 'rest', creatures, kind: 'short-rest' })}>
      <Icon name="flame" />Short rest
    </button>
    <button onclick={() => send({ type: 'rest', creatures, kind: 'long-rest' })}>
      <Icon name="bed" />Long rest
    </button>
  </div>
  <p class="hint">After a short rest, players spend Hit Dice from their bars.</p>
  {#if store.scene !== undefined}
    {@const scene = store.scene}
    <fieldset>
      <legend>Or let time pass in this scene</legend>
      <div class="chips">
        {#each Object.entries(spans) as [words, minutes] (words)}
          <button onclick={() => send({ type: 'pass-time', scene, minutes })}>{words}</button>
        {/each}
      </div>
    </fieldset>
  {/if}
  <Judgements subject="party" />
  {#if refusal}<Notice>{refusal}</Notice>{/if}
</Dialog>
