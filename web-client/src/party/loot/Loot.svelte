<script lang="ts">
  import Portrait from '../../icons/Portrait.svelte';
  import { numbered } from '../../protocol/collections';
  import { useDesk } from '../../table/desk.svelte';
  import { nameOf } from '../../table/naming';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import { goodsText, stash } from '../goods';
  import { takersOf } from '../members';
  import Container from './Container.svelte';
  import GoodsList from './GoodsList.svelte';
  import PutIn from './PutIn.svelte';
  import Stocking from './Stocking.svelte';

  const { party, store } = useDesk();
  const takers = $derived(takersOf(store));
  const [taker] = $derived(takers.find(([handle]) => handle === party.taker) ?? takers[0] ?? []);
  const containers = $derived(
    numbered(store.view.loot).sort(([, a], [, b]) => Number(!a.open) - Number(!b.open)),
  );
  let puttingIn = $state(false);
</script>

{#if takers.length > 1}
  <fieldset>
    <legend>Who takes</legend>
    <div class="chips">
      {#each takers as [handle, token] (handle)}
        <button aria-pressed={handle === taker} onclick={() => (party.taker = handle)}>
          <Portrait icon={token.icon} side={token.side} size={22} />{nameOf(token)}
        </button>
      {/each}
    </div>
  </fieldset>
{/if}

<Section title={store.isDm ? 'Chests, bodies and piles' : 'Found'}>
  {#each containers as [handle, loot] (handle)}
    <Container {handle} {loot} {taker} />
  {:else}
    <p class="hint">
      {store.isDm
        ? 'None in this scene. The fallen appear here, and so does any chest that you place.'
        : 'Nothing yet. When the DM opens a chest or a body to the party, it appears here.'}
    </p>
  {/each}
</Section>

<Section title="The stash">
  {#snippet aside()}
    {#if taker !== undefined}
      <SmallButton icon="archive" onclick={() => (puttingIn = true)}>Put in…</SmallButton>
    {/if}
  {/snippet}
  {#if goodsText(store.view.stash)}
    <GoodsList keeper={stash} goods={store.view.stash} {taker} />
  {:else}
    <p class="hint">Empty. What the party owns together goes here, and anyone can take it.</p>
  {/if}
  <Stocking keeper={stash} name="the stash" goods={store.view.stash} />
</Section>

{#if puttingIn && taker !== undefined}
  <PutIn creature={taker} onclose={() => (puttingIn = false)} />
{/if}

<style>
  .chips button {
    padding-left: 2px;
  }
</style>
