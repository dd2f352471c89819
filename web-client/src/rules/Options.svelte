<!-- @component The body of the settings: the ruleset, then every option, beside a list of their groups. -->
<script lang="ts">
  import type { Catalogue, OptionInfo } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Field from '../widgets/Field.svelte';
  import SearchBox from '../widgets/SearchBox.svelte';
  import Section from '../widgets/Section.svelte';
  import SmallButton from '../widgets/SmallButton.svelte';
  import type { Amending } from './amending.svelte';
  import Cards from './Cards.svelte';
  import Option from './Option.svelte';
  import { byGroup, optionsAbout } from './options';
  import Refusal from './Refusal.svelte';

  let { catalogue, amending }: { catalogue: Catalogue; amending: Amending } = $props();

  const { session, store } = useDesk();
  const place = 'the ruleset';
  let query = $state('');
  let onlyChanged = $state(false);
  let page: HTMLElement;

  const table = $derived(store.view.table);
  const rulesetCalled = (id: string) => catalogue.rulesets.find((each) => each.id === id);
  const ruleset = $derived(rulesetCalled(table.ruleset));
  const isChanged = ({ name }: OptionInfo) => table.options[name] !== ruleset?.options[name];
  const changed = $derived(catalogue.options.filter(isChanged));
  const narrowed = $derived(onlyChanged || query.trim() !== '');
  const groups = $derived(byGroup(optionsAbout(onlyChanged ? changed : catalogue.options, query)));

  function pick(id: string) {
    const question = `Play by ${rulesetCalled(id)?.name}?`;
    return amending.propose({ edit: { ruleset: id }, place, question });
  }

  function reset() {
    const question = `Go back to ${ruleset?.name}?`;
    return amending.propose({ edit: { reset: true }, place, question });
  }
</script>

<div class="row">
  <SearchBox label="Search the options" bind:query />
  <button aria-pressed={onlyChanged} onclick={() => (onlyChanged = !onlyChanged)}>
    {changed.length} changed
  </button>
</div>
<div class="body">
  <nav aria-label="Groups of options">
    {#if !narrowed}
      <button class="quiet" onclick={() => page.scrollTo(0, 0)}>Ruleset</button>
    {/if}
    {#each groups as [group, options], index (group)}
      {@const count = options.filter(isChanged).length}
      <button
        class="quiet"
        onclick={() => page.querySelectorAll('section')[index]?.scrollIntoView()}
      >
        {group}
        {#if count > 0}<b title="{count} changed">{count}</b>{/if}
      </button>
    {/each}
  </nav>
  <div class="stack page" bind:this={page}>
    {#if !narrowed}
      <Field
        label="Table name"
        value={table.name}
        onedit={(name) => session.send({ type: 'edit-table', name })}
      />
      <Section title="Ruleset">
        {#snippet aside()}
          {#if changed.length > 0}
            <SmallButton icon="rotate-ccw" onclick={reset}>Reset all options</SmallButton>
          {/if}
        {/snippet}
        <Cards label="Ruleset" cards={catalogue.rulesets} chosen={table.ruleset} onpick={pick} />
        <Refusal reason={amending.refusalAt(place)} />
      </Section>
    {/if}
    {#each groups as [group, options] (group)}
      <section>
        <Section title={group}>
          <ul>
            {#each options as option (option.name)}
              {@const { name } = option}
              <Option
                {option}
                value={table.options[name]}
                usual={ruleset?.options[name]}
                {amending}
              />
            {/each}
          </ul>
        </Section>
      </section>
    {:else}
      {#if query.trim()}
        <Empty icon="search" title="No such option"><p>Try another word, or fewer.</p></Empty>
      {:else}
        <Empty icon="check" title="Nothing is changed">
          <p>Every option is as {ruleset?.name} has it.</p>
        </Empty>
      {/if}
    {/each}
  </div>
</div>

<style>
  .body {
    display: flex;
    flex: 1;
    gap: var(--space-4);
    min-height: 0;
  }
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 13rem;
    overflow: auto;
  }
  nav button {
    justify-content: space-between;
    padding: 0 var(--space-2);
    font-size: var(--text-small);
    outline-offset: -2px;
    white-space: nowrap;
  }
  b {
    padding: 0 0.375rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-tiny);
  }
  .page {
    flex: 1;
    min-height: 0;
    padding: 0 var(--space-3) 0 2px;
    overflow-y: auto;
  }
  @media (max-width: 720px) {
    .body {
      flex-direction: column;
      gap: var(--space-2);
      margin-top: calc(-1 * var(--space-2));
    }
    nav {
      flex-direction: row;
      width: auto;
      scrollbar-width: none;
    }
    .page {
      padding-right: 2px;
    }
  }
</style>
