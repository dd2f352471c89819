<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import { numbered, toggled } from '../protocol/collections';
  import { listed } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import Confirm from '../widgets/Confirm.svelte';

  const { store, toolbox } = useDesk();
  const { fog } = toolbox.drafts;
  let confirming = $state<'reveal' | 'reset'>();

  const explorers = $derived(
    numbered(store.view.tokens).filter(
      ([, { side, holder }]) => side === 'party' || holder !== undefined,
    ),
  );
  const whom = $derived(
    listed(fog.creatures.flatMap((creature) => store.view.tokens[creature]?.name ?? [])) ||
      'everyone',
  );
</script>

<p class="hint">
  {#if store.isSimple}
    Players see the ground that you reveal, and whoever stands on it unveiled.
  {:else}
    Revealed ground counts as explored: players get the map there, but not who is in it. What they
    have in sight cannot be covered.
  {/if}
  The darkened ground is what nobody has.
</p>

<div class="stack tight" role="group" aria-label="For whom">
  <h3 class="overline">For whom</h3>
  <div class="chips">
    <button aria-pressed={fog.creatures.length === 0} onclick={() => (fog.creatures = [])}>
      <Icon name="users" />Everyone
    </button>
    {#each explorers as [creature, { name, icon }] (creature)}
      <button
        aria-pressed={fog.creatures.includes(creature)}
        onclick={() => (fog.creatures = toggled(fog.creatures, creature))}
      >
        <Portrait {icon} size={18} />{name}
      </button>
    {/each}
  </div>
</div>

{#if toolbox.fogOutline === 'brush'}
  <label class="field">
    Brush radius, {fog.radius} ft
    <input type="range" min="1" max="100" bind:value={fog.radius} />
  </label>
{/if}

<div class="stack tight">
  <h3 class="overline">The whole map</h3>
  <button onclick={() => (confirming = 'reveal')}><Icon name="sun" />Reveal all</button>
  <button onclick={() => (confirming = 'reset')}><Icon name="rotate-ccw" />Reset exploration</button
  >
</div>

{#if confirming === 'reveal'}
  <Confirm
    title="Reveal the whole map to {whom}?"
    yes="Reveal it"
    onyes={() => toolbox.paintFog(undefined, true)}
    onclose={() => (confirming = undefined)}
  >
    Undo covers it again, but players will have seen it.
  </Confirm>
{:else if confirming === 'reset'}
  <Confirm
    title="Reset what {whom} explored?"
    yes="Reset it"
    onyes={() => toolbox.paintFog(undefined, false)}
    onclose={() => (confirming = undefined)}
  >
    This scene goes back under fog{store.isSimple ? '' : ', but for what is in sight now'}.
  </Confirm>
{/if}
