<!-- @component A creature's conditions, each with its level and what it means. -->
<script lang="ts">
  import type { CreatureEdit, Token } from '../protocol/generated';
  import Adder from '../sheet/parts/Adder.svelte';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import ConditionIcon from './ConditionIcon.svelte';
  import { borne, borneBy, levelsOpenTo } from './conditions';

  interface Props {
    /** Its own, as against those that end with a spell. */
    ids: string[];
    /** Absent until it is placed. */
    token?: Token;
    onedit: (edit: CreatureEdit) => unknown;
  }
  let { ids, token, onedit }: Props = $props();

  const { store } = useDesk();
  const known = $derived(store.view.table.conditions);
  const conditions = $derived(token ? borneBy(token, known) : borne(ids, known));
  const dormant = 'Dormant. It does nothing until the table’s rules have it again.';
</script>

<div class="stack tight" role="group" aria-label="Conditions">
  {#if store.isDm || conditions.length === 0}
    <div class="row spread">
      <span class="hint">Conditions</span>
      {#if store.isDm}
        <Adder
          label="Add a condition"
          terms={known.filter(({ id }) => !ids.includes(id))}
          add={(id) => onedit({ conditions: [...ids, id] })}
        />
      {:else}
        <span class="hint">None</span>
      {/if}
    </div>
  {/if}
  {#each conditions as condition (condition.id)}
    {@const { id, label, info, level } = condition}
    {@const text = info ? info.text : dormant}
    <div class={['condition', { dormant: !info }]}>
      <div class="row">
        <ConditionIcon {id} />
        <strong class="grow">{label}</strong>
        {#if level !== undefined && store.isDm}
          <div class="chips" role="group" aria-label="Level of {label}">
            {#each levelsOpenTo(condition) as to (to.level)}
              <button
                class="quiet"
                aria-pressed={to.level === level}
                onclick={() => onedit({ levels: { [id]: to.level } })}>{to.label}</button
              >
            {/each}
          </div>
        {:else if level !== undefined}
          <span class="level">Level {level} of {info?.levels}</span>
        {/if}
        {#if store.isDm && ids.includes(id)}
          <IconButton
            icon="x"
            label="Remove {label}"
            onclick={() => onedit({ conditions: ids.filter((each) => each !== id) })}
          />
        {/if}
      </div>
      {#if text}<p class="hint">{text}</p>{/if}
    </div>
  {/each}
</div>

<style>
  .condition {
    padding-left: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .condition .row {
    min-height: 2.25rem;
  }
  strong {
    font-weight: 500;
  }
  p {
    padding: 0 var(--space-3) var(--space-2) 0;
  }
  .chips {
    justify-content: end;
    gap: 0;
  }
  .chips button {
    min-width: 1.75rem;
    padding: 0 0.375rem;
  }
  .level {
    padding-right: var(--space-3);
    color: var(--accent);
    font-size: var(--text-small);
  }
  .dormant {
    outline: 1px dashed var(--line-strong);
    outline-offset: -1px;
    background: none;
    filter: grayscale(1);
  }
</style>
