<!-- @component The DM rolls on one of the rules' random tables. -->
<script lang="ts">
  import type { RandomTable } from '../protocol/generated';
  import Fold from '../sheet/parts/Fold.svelte';
  import SmallButton from '../sheet/parts/SmallButton.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { nameOf } from '../table/naming';
  import Dialog from '../widgets/Dialog.svelte';
  import Switch from '../widgets/Switch.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const desk = useDesk();
  const { board, session, store } = desk;
  const selected = $derived(board.commanded[0]);
  let secret = $state(false);
  let befalls = $state(false);

  async function roll({ id }: RandomTable) {
    const creature = befalls ? selected : undefined;
    if (!(await session.send({ type: 'roll-table', table: id, secret, creature }))) return;
    desk.panel = 'log';
    onclose();
  }
</script>

<Dialog title="Roll on a table" {onclose}>
  <Switch
    label="In secret"
    hint="Only you learn of it."
    on={secret}
    onedit={(on) => (secret = on)}
  />
  {#if selected !== undefined}
    <Switch
      label="For {nameOf(store.view.tokens[selected])}"
      hint="The result takes effect on it."
      on={befalls}
      onedit={(on) => (befalls = on)}
    />
  {:else}
    <p class="hint">For a result to take effect on a creature, select it first.</p>
  {/if}
  <ul>
    {#each session.rules.current?.tables ?? [] as table (table.id)}
      <Fold name={table.label} summary="d{table.die}">
        {#snippet aside()}
          <SmallButton icon="dices" label="Roll on {table.label}" onclick={() => roll(table)}
            >Roll</SmallButton
          >
        {/snippet}
        <dl>
          {#each table.rows as { from, to = from, text } (from)}
            <dt>{to > from ? `${from}–${to}` : from}</dt>
            <dd>{text}</dd>
          {/each}
        </dl>
      </Fold>
    {/each}
  </ul>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--space-1) var(--space-3);
    font-size: var(--text-small);
  }
  dt {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
