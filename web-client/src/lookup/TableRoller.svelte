<!-- @component Rolls on a random table, and shows what it last gave. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { RandomTable } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';
  import Switch from '../widgets/Switch.svelte';
  import { lastOutcome } from './rolling';

  interface Props {
    table: RandomTable;
    roll: (table: RandomTable, secret: boolean) => void;
    befalls: boolean;
  }
  let { table, roll, befalls = $bindable() }: Props = $props();

  const { board, store } = useDesk();
  const selected = $derived(board.commanded[0]);
  const outcome = $derived(lastOutcome(store.view.log, table));
</script>

<div role="status" aria-label="Result">
  {#if outcome}
    {#key outcome.line}
      <p class="row outcome">
        <b>{outcome.face}</b>
        <span class="grow">{outcome.text}</span>
        <time class="hint">
          {new Date(outcome.time).toLocaleTimeString([], { timeStyle: 'short' })}
        </time>
      </p>
    {/key}
  {/if}
</div>
<div class="stack tight">
  {#if table.rows.some(({ impact }) => impact)}
    {#if selected === undefined}
      <p class="hint">For a result to take effect on a creature, select it first.</p>
    {:else}
      <Switch
        label="For {nameOf(store.view.tokens[selected])}"
        hint="The result takes effect on it."
        on={befalls}
        onedit={(on) => (befalls = on)}
      />
    {/if}
  {/if}
  <div class="pairs">
    <button onclick={() => roll(table, true)}><Icon name="eye-off" />Roll in secret</button>
    <button class="primary" onclick={() => roll(table, false)}>
      <Icon name="dices" />Roll in the open
    </button>
  </div>
</div>

<style>
  .outcome {
    gap: var(--space-3);
    margin-bottom: var(--space-3);
    animation: land 200ms ease-out;
  }
  b {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2.75rem;
    height: 2.75rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
    font-size: var(--text-large);
  }
  time {
    flex: none;
  }
  .pairs button {
    padding-inline: var(--space-1);
  }
  @keyframes land {
    from {
      translate: 0 var(--space-2);
    }
  }
</style>
