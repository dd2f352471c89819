<script lang="ts">
  import type { Spell } from '../../protocol/generated';
  import { spelledOut } from '../../protocol/words';
  import Section from '../../widgets/Section.svelte';
  import SmallButton from '../../widgets/SmallButton.svelte';
  import type { Subject } from '../editor';
  import Fold from '../parts/Fold.svelte';
  import SpellText from '../parts/SpellText.svelte';
  import { search } from '../search';
  import { spellSummary } from '../summaries';
  import { spellLevel } from '../words';
  import Finder from './Finder.svelte';

  let { subject, spells, onclose }: { subject: Subject; spells: Spell[]; onclose: () => void } =
    $props();

  let query = $state('');
  let anyClass = $state(false);
  let refusal = $state<string>();

  const { character_class = '', spells: known = [] } = $derived(subject.statistics);
  const ofClass = $derived(spells.filter(({ classes }) => classes?.includes(character_class)));
  /** A spell that is asked for by name is found, whoever's it is. */
  const narrows = $derived(ofClass.length > 0 && !query.trim());
  const found = $derived(
    search(narrows && !anyClass ? ofClass : spells, query, ({ school }) => school),
  );
  const levels = $derived([...new Set(found.map(({ level }) => level))].sort());

  async function toggle(id: string) {
    refusal = await subject.editor.propose(({ spells = [] }) => {
      const others = spells.filter((each) => each.id !== id);
      return { spells: others.length < spells.length ? others : [...spells, { id }] };
    });
  }
</script>

<Finder title="Add spells" label="Search the spells" bind:query {refusal} {onclose}>
  {#snippet filters()}
    {#if narrows}
      <SmallButton pressed={!anyClass} onclick={() => (anyClass = !anyClass)}>
        {spelledOut(character_class)} only
      </SmallButton>
    {/if}
  {/snippet}
  {#each levels as level (level)}
    <Section title={spellLevel(level)}>
      <ul>
        {#each found.filter((spell) => spell.level === level) as spell (spell.id)}
          {@const pressed = known.some(({ id }) => id === spell.id)}
          <Fold name={spell.name} summary={spellSummary(spell)}>
            {#snippet aside()}
              <SmallButton
                icon={pressed ? 'check' : 'plus'}
                label="{pressed ? 'Added:' : 'Add'} {spell.name}"
                {pressed}
                onclick={() => toggle(spell.id)}
              >
                {pressed ? 'Added' : 'Add'}
              </SmallButton>
            {/snippet}
            <SpellText {spell} />
          </Fold>
        {/each}
      </ul>
    </Section>
  {:else}
    <p class="hint">The SRD has no such spell. You can add it under Powers.</p>
  {/each}
</Finder>
