<script lang="ts">
  import { newTable, reasonOf } from '../net/api';
  import { tableFragment } from '../net/routes';
  import type { Catalogue, OptionValue } from '../protocol/generated';
  import Cards from '../rules/Cards.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  import Notice from '../widgets/Notice.svelte';
  import OptionFields from '../widgets/OptionFields.svelte';

  let { catalogue, onclose }: { catalogue: Catalogue; onclose: () => void } = $props();

  /** The rest wait under Settings. */
  const askedFirst = ['party-sight', 'creature-cover', 'blindsight-through-cover', 'enforce-turns'];

  let name = $state('');
  let chosen = $state<string>();
  let options = $state.raw<Record<string, OptionValue>>({});
  let busy = $state(false);
  let refusal = $state('');

  const { rulesets } = $derived(catalogue);
  const ruleset = $derived(rulesets.find(({ id }) => id === chosen) ?? rulesets[0]);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      location.hash = tableFragment(
        await newTable({ name, ruleset: ruleset?.id, options, stage: true }),
      );
    } catch (failure) {
      refusal = reasonOf(failure);
      busy = false;
    }
  }
</script>

<Dialog title="New table" wide {onclose}>
  <form class="stack" {onsubmit}>
    <label class="field">Name <input required bind:value={name} placeholder="Friday night" /></label
    >
    <div class="rules">
      <Cards
        label="Ruleset"
        cards={rulesets}
        chosen={ruleset?.id ?? ''}
        onpick={(id) => (chosen = id)}
      />
      <div class="stack">
        <OptionFields
          options={catalogue.options.filter(({ name }) => askedFirst.includes(name))}
          values={{ ...ruleset?.options, ...options }}
          onedit={(change) => (options = { ...options, ...change })}
        />
        <p class="hint">You can change these, and more, under Settings at the table.</p>
      </div>
    </div>
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <button class="primary" disabled={busy}>Create the table</button>
  </form>
</Dialog>

<style>
  .rules {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    align-items: start;
    gap: var(--space-4) var(--space-5);
  }
  button {
    position: sticky;
    bottom: 0;
    /* It covers what scrolls by, down to the dialog's edge. */
    box-shadow: 0 var(--space-3) 0 var(--space-3) var(--surface);
  }
</style>
