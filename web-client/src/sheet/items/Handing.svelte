<!-- @component The ways in which a creature parts with some goods. -->
<script lang="ts">
  import Portrait from '../../icons/Portrait.svelte';
  import { creatureKeeper, stash, type Share } from '../../party/goods';
  import { receiversFrom } from '../../party/members';
  import type { Handle, Keeper } from '../../protocol/generated';
  import { useDesk } from '../../table/desk.svelte';
  import { nameOf } from '../../table/naming';
  import SmallButton from '../../widgets/SmallButton.svelte';

  let { creature, share, name }: { creature: Handle; share: Share; name: string } = $props();

  const { board, session, store } = useDesk();
  let giving = $state(false);

  async function move(to: Keeper) {
    const from = creatureKeeper(creature);
    if (await session.send({ type: 'move-goods', from, to, ...share })) giving = false;
  }
</script>

<div class="chips">
  {#if board.isTactical}
    <SmallButton
      icon="arrow-down-to-line"
      label="Drop {name}"
      onclick={() => move({ kind: 'ground' })}>Drop</SmallButton
    >
  {/if}
  <SmallButton icon="hand-helping" pressed={giving} onclick={() => (giving = !giving)}>
    Give to…
  </SmallButton>
  <SmallButton icon="archive" label="To the stash: {name}" onclick={() => move(stash)}>
    To the stash
  </SmallButton>
</div>
{#if giving}
  <div class="chips receivers" role="group" aria-label="Give {name} to">
    {#each receiversFrom(store.view, creature) as [receiver, token] (receiver)}
      <button onclick={() => move(creatureKeeper(receiver))}>
        <Portrait icon={token.icon} side={token.side} size={22} />{nameOf(token)}
      </button>
    {:else}
      <p class="hint">Nobody else is here.</p>
    {/each}
  </div>
{/if}

<style>
  .receivers button {
    padding-left: 2px;
  }
</style>
