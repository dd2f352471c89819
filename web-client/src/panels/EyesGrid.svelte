<!-- @component A column for each party member, and two rows for each other creature. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Handle, Sighting } from '../protocol/generated';
  import { perceiving } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import { placedTokens } from '../tools/things';

  let { sightings }: { sightings: Sighting[] } = $props();

  const desk = useDesk();
  const { board, store } = desk;
  const icons = { seen: 'eye', located: 'ear', hidden: 'eye-off' } as const;
  const keyOf = (viewer: Handle, target: Handle) => `${viewer} ${target}`;

  const byPair = $derived(
    new Map(sightings.map((each) => [keyOf(each.viewer, each.target), each])),
  );
  const viewers = $derived(new Set(sightings.map(({ viewer }) => viewer)));
  const creatures = $derived(placedTokens(store.view).filter(({ handle }) => viewers.has(handle)));
  const members = $derived(
    creatures.filter(({ token }) => token.side === 'party' || token.holder !== undefined),
  );
  const others = $derived(creatures.filter(({ token }) => token.side !== 'party'));

  let pointedAt = $state('');
  const explained = $derived(byPair.get(pointedAt));

  function sentence({ viewer, target, awareness }: Sighting): string {
    const { tokens } = store.view;
    return `${tokens[viewer]?.name} ${perceiving[awareness]} ${tokens[target]?.name}`;
  }
</script>

{#snippet cell(viewer: Handle, target: Handle)}
  {@const sighting = byPair.get(keyOf(viewer, target))}
  {@const explain = () => (pointedAt = keyOf(viewer, target))}
  <td>
    {#if sighting}
      <button
        class="pip {sighting.awareness}"
        aria-label="{sentence(sighting)}: {sighting.reason}"
        onpointerenter={explain}
        onfocus={explain}
        onclick={() => (desk.dialog = { name: 'overrule', viewer, target })}
      >
        <Icon name={icons[sighting.awareness]} />
      </button>
    {/if}
  </td>
{/snippet}

<div>
  <div class="scroller">
    <table aria-label="Who perceives whom">
      <thead>
        <tr>
          <td></td>
          {#each members as { handle, token } (handle)}
            <th scope="col" title={token.name}>
              <Portrait icon={token.icon} side={token.side} size={30} />
              <span class="hint clipped">{token.name}</span>
            </th>
          {/each}
        </tr>
      </thead>
      {#each others as { handle: other, token } (other)}
        <tbody class={{ selected: board.selectedTokens.includes(other) }}>
          <tr>
            <th scope="rowgroup" colspan={members.length + 1}>
              <button
                class="quiet who"
                title="Find it on the map"
                onclick={() => desk.pickOut([other])}
              >
                <Portrait icon={token.icon} side={token.side} size={24} />
                <span class="clipped">{token.name}</span>
                {#if token.shown_as}<i class="clipped">“{token.shown_as}”</i>{/if}
              </button>
            </th>
          </tr>
          <tr>
            <th scope="row" class="hint">is noticed by</th>
            {#each members as { handle } (handle)}{@render cell(handle, other)}{/each}
          </tr>
          <tr>
            <th scope="row" class="hint">notices</th>
            {#each members as { handle } (handle)}{@render cell(other, handle)}{/each}
          </tr>
        </tbody>
      {/each}
    </table>
  </div>
  <div class="why">
    {#if explained}
      <strong>{sentence(explained)}</strong>
      <p class="hint">{explained.reason}</p>
    {:else}
      <p class="row">
        {#each Object.entries(icons) as [awareness, icon] (awareness)}
          <span class="row pip {awareness}"><Icon name={icon} /></span>{awareness}
        {/each}
      </p>
      <p class="hint">Point at one for the reason. Click it to overrule.</p>
    {/if}
  </div>
</div>

<style>
  .scroller {
    max-height: max(12rem, 100dvh - 16rem);
    margin-bottom: var(--space-2);
    overflow: auto;
  }
  thead {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--surface);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  [scope='col'] {
    width: 3.25rem;
    max-width: 3.25rem;
    padding-bottom: var(--space-2);
  }
  [scope='col'] > :global(*) {
    display: block;
    margin: auto;
  }
  tbody {
    border-top: 1px solid var(--line);
  }
  .selected {
    background: var(--accent-wash);
  }
  tbody th {
    text-align: left;
  }
  [scope='row'] {
    padding-left: 2.25rem;
    white-space: nowrap;
  }
  td {
    padding: 0 0 var(--space-1);
    text-align: center;
  }
  button.who {
    max-width: 17rem;
    min-height: 2rem;
    padding: 0 var(--space-1);
    color: var(--text);
  }
  i {
    color: var(--secret);
  }
  .pip {
    justify-content: center;
    width: 1.625rem;
    min-height: 1.625rem;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 50%;
    background: none;
    color: #77727f;
    font-size: var(--text-small);
    vertical-align: middle;
  }
  .seen {
    background: var(--text);
    color: var(--surface);
  }
  .located {
    border: 1.5px dashed var(--accent);
    color: var(--accent);
  }
  .why {
    display: grid;
    align-content: center;
    gap: var(--space-1);
    min-height: 4.75rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
  }
</style>
