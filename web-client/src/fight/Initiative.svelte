<!-- @component Starts a fight, or has creatures join or move in the one under way. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Handle, SurpriseInfo } from '../protocol/generated';
  import CommandForm from '../table/CommandForm.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { commonName, nameOf } from '../table/naming';
  import Switch from '../widgets/Switch.svelte';
  import { fighters, likelyFighters, onStage, packsOf, partyOf } from './turns';

  /** Without `creatures`, it lists all who are not in the fight yet. */
  let { creatures, onclose }: { creatures?: Handle[]; onclose: () => void } = $props();

  const { board, store } = useDesk();
  const { view } = store;
  const underWay = view.order.ranks.length > 0;
  const only = untrack(() => creatures);
  const listed = only ?? onStage(view).filter((each) => !fighters(view).includes(each));
  const selected = board.commanded.length > 1 && [...board.commanded, ...partyOf(view)];
  const likely = only ?? (selected || likelyFighters(view));

  function rowsOf(grouped: boolean) {
    const rows = (joins: boolean) => {
      const packs = packsOf(
        view,
        listed.filter((each) => likely.includes(each) === joins),
      );
      return (grouped ? packs : packs.flat().map((each) => [each])).map((creatures) => {
        return { creatures, joins, surprised: false, total: null as number | null };
      });
    };
    return [...rows(true), ...rows(false)];
  }

  let grouped = $state(true);
  let hold = $state(false);
  let rows = $state(rowsOf(true));
  let surprise = $state.raw<SurpriseInfo>();
  /** In the order in which they were marked. */
  let marked = $state.raw<Handle[]>([]);
  const ambushers = $derived(
    marked.filter((each) => rows.some(({ joins, creatures }) => joins && creatures.includes(each))),
  );
  const ambush = $derived(
    surprise && { kind: surprise.id, by: surprise.needs_ambushers ? ambushers : [] },
  );

  function mark(creatures: Handle[], ambushes: boolean) {
    marked = [
      ...marked.filter((each) => !creatures.includes(each)),
      ...(ambushes ? creatures : []),
    ];
  }

  const entrants = $derived(
    rows
      .filter(({ joins }) => joins)
      .map(({ creatures, surprised, total }) => {
        return { creatures, surprised: surprised && !surprise, initiative: total ?? undefined };
      }),
  );
</script>

<CommandForm
  title={only ? 'Set initiative' : underWay ? 'Join the fight' : 'Start a fight'}
  submit="Roll initiative"
  command={{ type: 'roll-initiative', entrants, hold, surprise: ambush }}
  {onclose}
>
  {#if !underWay && view.table.surprises.length > 0}
    <fieldset class="stack tight">
      <legend>Surprise</legend>
      <div class="chips">
        {#each [undefined, ...view.table.surprises] as kind (kind?.id)}
          <button type="button" aria-pressed={surprise === kind} onclick={() => (surprise = kind)}
            >{kind?.label ?? 'As I say'}</button
          >
        {/each}
      </div>
      <p class="hint">
        {surprise?.hint ?? 'Mark those who are surprised.'}
        {#if surprise?.needs_ambushers}Mark those who ambush. The first leads.{/if}
      </p>
    </fieldset>
  {/if}
  <ul class="stack tight">
    {#each rows as row (row.creatures[0])}
      {@const token = view.tokens[row.creatures[0] ?? 0]}
      {@const count = row.creatures.length}
      {@const name = count > 1 ? `${commonName(token?.name ?? '')} ×${count}` : nameOf(token)}
      <li class="row chips">
        <label class="row grow">
          <input type="checkbox" bind:checked={row.joins} />
          <Portrait icon={token?.icon ?? ''} side={token?.side} size={30} />
          <span class="clipped">{name}</span>
        </label>
        {#if surprise?.needs_ambushers}
          {@const ambushes = row.creatures.every((each) => ambushers.includes(each))}
          {@const leads = row.creatures.some((each) => each === ambushers[0])}
          <button
            type="button"
            class="quiet"
            aria-label="{name} {leads ? 'leads' : 'ambushes'}"
            aria-pressed={ambushes}
            disabled={!row.joins}
            onclick={() => mark(row.creatures, !ambushes)}>{leads ? 'Leads' : 'Ambushes'}</button
          >
        {:else if !surprise}
          <button
            type="button"
            class="quiet"
            aria-label="{name} is surprised"
            aria-pressed={row.surprised}
            disabled={!row.joins}
            onclick={() => (row.surprised = !row.surprised)}>Surprised</button
          >
        {/if}
        <input
          type="number"
          placeholder="Roll"
          aria-label="Initiative of {name}"
          disabled={!row.joins}
          bind:value={row.total}
        />
      </li>
    {:else}
      <li class="hint">Nobody else is here. Place some creatures first.</li>
    {/each}
  </ul>
  {#if packsOf(view, listed).length < listed.length}
    <Switch
      label="Monsters of one name share a turn"
      on={grouped}
      onedit={(on) => (rows = rowsOf((grouped = on)))}
    />
  {/if}
  {#if !underWay}
    <Switch
      label="Hold the first turn"
      hint="Players see only that the DM has the turn."
      on={hold}
      onedit={(on) => (hold = on)}
    />
  {/if}
</CommandForm>

<style>
  ul {
    max-height: 45dvh;
    padding: 2px;
    overflow-y: auto;
  }
  li {
    flex-wrap: nowrap;
  }
  li.row input[type='number'] {
    width: 4.5rem;
  }
  @media (max-width: 720px) {
    li.row input[type='number'] {
      width: 3.25rem;
    }
  }
</style>
