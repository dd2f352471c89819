<!-- @component Senses, and the traits and languages that go with them. -->
<script lang="ts">
  import KeenSenses from '../../panels/KeenSenses.svelte';
  import type { StatBlock } from '../../protocol/generated';
  import { senses as senseNames, spelledOut } from '../../protocol/words';
  import { useDesk } from '../../table/desk.svelte';
  import Field from '../../widgets/Field.svelte';
  import IdList from '../../widgets/IdList.svelte';
  import { withEntry } from '../changes';

  type Fields = Pick<StatBlock, 'senses' | 'traits' | 'languages'>;
  let { fields, onedit }: { fields: Fields; onedit: (edit: Fields) => unknown } = $props();

  const { store } = useDesk();
  const usualRange = 60;
  const { senses = {}, traits = [], languages = [] } = $derived(fields);
  const lacking = $derived(Object.entries(senseNames).filter(([sense]) => !senses[sense]));
  const known = $derived.by(() => {
    const spoken = Object.values(store.view.tokens).flatMap(({ sheet }) => sheet?.languages ?? []);
    return [...new Set(['common', ...spoken])].map((id) => ({ id, label: spelledOut(id) }));
  });

  const setSense = (sense: string, feet: number) =>
    onedit({ senses: withEntry(senses, sense, feet || undefined) });
</script>

<div class="pairs">
  {#each Object.entries(senses) as [sense, range] (sense)}
    <Field
      label="{senseNames[sense]}, ft"
      value={range}
      step={5}
      onedit={(feet) => setSense(sense, feet)}
    />
  {/each}
  {#if lacking.length > 0}
    <Field
      label="Add a sense"
      value=""
      choices={{ '': 'Choose…', ...Object.fromEntries(lacking) }}
      onedit={(sense: string) => setSense(sense, usualRange)}
    />
  {/if}
</div>
<div class="pairs">
  <IdList
    legend="Traits"
    adding="Add a trait"
    free
    ids={traits}
    terms={store.view.table.traits}
    onedit={(traits) => onedit({ traits })}
  />
  <IdList
    legend="Languages"
    adding="Add a language"
    free
    ids={languages}
    terms={known}
    onedit={(languages) => onedit({ languages })}
  />
</div>
{#if traits.some((trait) => trait.startsWith('keen-'))}<KeenSenses />{/if}
