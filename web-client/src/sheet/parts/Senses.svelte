<!-- @component Senses, and the traits and languages that go with them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import KeenSenses from '../../panels/KeenSenses.svelte';
  import type { StatBlock } from '../../protocol/generated';
  import { senses as senseNames, spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Field from '../../widgets/Field.svelte';
  import { withEntry } from '../changes';
  import FieldTiles from './FieldTiles.svelte';
  import Tags from './Tags.svelte';

  type Fields = Pick<StatBlock, 'senses' | 'traits' | 'languages'>;
  interface Props {
    fields: Fields;
    onedit: (edit: Fields) => unknown;
    /** Fields to stand before those of the senses. */
    children?: Snippet;
  }
  let { fields, onedit, children }: Props = $props();

  const { store } = useDesk();
  const usualRange = 60;
  const { senses = {}, traits = [], languages = [] } = $derived(fields);
  const allSenses = Object.entries(senseNames).map(([id, label]) => ({ id, label }));
  const known = $derived.by(() => {
    const spoken = Object.values(store.view.tokens).flatMap(({ sheet }) => sheet?.languages ?? []);
    return [...new Set(['common', ...spoken])].map((id) => ({ id, label: spelledOut(id) }));
  });

  const setSense = (sense: string, feet: number) =>
    onedit({ senses: withEntry(senses, sense, feet || undefined) });
  const setSenses = (ids: string[]) =>
    onedit({ senses: Object.fromEntries(ids.map((id) => [id, senses[id] ?? usualRange])) });
</script>

<FieldTiles>
  {@render children?.()}
  {#each Object.entries(senses) as [sense, range] (sense)}
    <Field
      label="{senseNames[sense]}, ft"
      value={range}
      step={5}
      onedit={(feet) => setSense(sense, feet)}
    />
  {/each}
</FieldTiles>
<Tags
  legend="Senses"
  adding="Add a sense"
  ids={Object.keys(senses)}
  terms={allSenses}
  onedit={setSenses}
/>
<Tags
  legend="Traits"
  adding="Add a trait"
  free
  ids={traits}
  terms={store.view.table.traits}
  onedit={(traits) => onedit({ traits })}
/>
<Tags
  legend="Languages"
  adding="Add a language"
  free
  ids={languages}
  terms={known}
  onedit={(languages) => onedit({ languages })}
/>
{#if traits.some((trait) => trait.startsWith('keen-'))}<KeenSenses />{/if}
