<!-- @component One option of the rules, with its sentence, and a mark if the table has changed it. -->
<script lang="ts">
  import type { OptionInfo, OptionValue } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import Field from '../widgets/Field.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import Switch from '../widgets/Switch.svelte';
  import type { Amending } from './amending.svelte';
  import Cards from './Cards.svelte';
  import { valueInWords } from './options';
  import Refusal from './Refusal.svelte';

  interface Props {
    option: OptionInfo;
    value?: OptionValue;
    /** As the table's ruleset has it. */
    usual?: OptionValue;
    amending: Amending;
  }
  let { option, value, usual, amending }: Props = $props();

  const { name, label, description, choices, meanings, bounds } = $derived(option);
  const changed = $derived(value !== usual);
  const cards = $derived(
    choices.map((id, index) => ({ id, name: spelledOut(id), description: meanings[index] })),
  );

  function set(to: OptionValue) {
    const edit = { options: { [name]: to } };
    return amending.propose({ edit, place: name, question: `Change “${label}”?` });
  }
</script>

<li class={['stack', 'tight', { changed }]}>
  {#if choices.length > 0}
    <p>{label}<span class="hint">{description}</span></p>
    <Cards {label} {cards} chosen={String(value)} onpick={set} />
  {:else if bounds}
    <div class="row spread">
      <p>{label}<span class="hint">{description} From {bounds.least} to {bounds.most}.</span></p>
      <div class="number"><Field {label} bare value={Number(value)} onedit={set} /></div>
    </div>
  {:else}
    <Switch {label} hint={description} on={value === true} onedit={set} />
  {/if}
  {#if changed && usual !== undefined}
    <div class="row">
      <span class="mark">Changed from {valueInWords(usual)}</span>
      <SmallButton icon="rotate-ccw" label="Reset {label}" onclick={() => set(usual)}
        >Reset</SmallButton
      >
    </div>
  {/if}
  <Refusal reason={amending.refusalAt(name)} />
</li>

<style>
  li {
    padding: var(--space-2) 0 var(--space-2) var(--space-3);
    border-left: 2px solid transparent;
    font-weight: 500;
  }
  li > :global(.spread) {
    gap: var(--space-5);
  }
  .changed {
    border-color: var(--accent);
  }
  .hint {
    display: block;
  }
  .number {
    flex: none;
    width: 5rem;
  }
  .mark {
    color: var(--accent);
    font-size: var(--text-tiny);
  }
</style>
