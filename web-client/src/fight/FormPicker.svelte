<!-- @component Chooses the monster that a power summons, or turns somebody into. -->
<script lang="ts">
  import Portrait from '../icons/Portrait.svelte';
  import { compendium, reasonOf } from '../net/api';
  import type { BlockSummary, Handle, Offer } from '../protocol/generated';
  import { sizes } from '../protocol/words';
  import { search } from '../sheet/search';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import SearchBox from '../widgets/SearchBox.svelte';
  import type { Plan } from './aiming.svelte';
  import { takeOffer } from './taking';

  interface Props {
    creatures: Handle[];
    offer: Offer;
    plan: Plan;
    onclose: () => void;
  }
  let { creatures, offer, plan, onclose }: Props = $props();

  const desk = useDesk();
  let query = $state('');

  function rating(challenge = '0'): number {
    const [above = 0, below = 1] = challenge.split('/').map(Number);
    return above / below;
  }

  /** The strongest come first. */
  function allowed(monsters: Record<string, BlockSummary>) {
    const { kinds = [], challenge: most } = offer.forms ?? {};
    const all = Object.entries(monsters)
      .map(([id, summary]) => ({ id, ...summary }))
      .filter(({ kind }) => kinds.length === 0 || kinds.includes(kind))
      .filter(({ challenge }) => most === undefined || rating(challenge) <= rating(most))
      .sort((a, b) => rating(b.challenge) - rating(a.challenge));
    return search(all, query);
  }

  function choose(choice: string) {
    void takeOffer(desk, creatures, offer, { ...plan, choice });
    onclose();
  }
</script>

<Dialog title={offer.label} {onclose}>
  <SearchBox label="Search" bind:query />
  {#await compendium()}
    <progress aria-label="Fetching the bestiary"></progress>
  {:then { monsters }}
    <ul>
      {#each allowed(monsters) as { id, name, icon, size, challenge } (id)}
        <li>
          <button class="quiet" onclick={() => choose(id)}>
            <Portrait {icon} side="neutral" size={28} />
            <span class="grow clipped name">{name}</span>
            <span class="hint">{sizes[size]}, challenge {challenge}</span>
          </button>
        </li>
      {:else}
        <li class="hint">No such creature is allowed here. Try another name.</li>
      {/each}
    </ul>
  {:catch failure}
    <Notice>{reasonOf(failure)}</Notice>
  {/await}
</Dialog>

<style>
  ul {
    height: 45dvh;
    overflow-y: auto;
  }
  button {
    width: 100%;
    outline-offset: -2px;
  }
  .name {
    color: var(--text);
    text-align: left;
  }
</style>
