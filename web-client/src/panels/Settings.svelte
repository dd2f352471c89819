<script lang="ts">
  import { home, reasonOf } from '../net/api';
  import { useDesk } from '../table/desk.svelte';
  import Field from '../widgets/Field.svelte';
  import Notice from '../widgets/Notice.svelte';
  import OptionFields from '../widgets/OptionFields.svelte';

  const { session, store } = useDesk();
  const table = $derived(store.view.table);
</script>

<div class="stack">
  <Field
    label="Table name"
    value={table.name}
    onedit={(name) => session.send({ type: 'edit-table', name })}
  />
  {#await home() then { catalogue }}
    <h2 class="overline">
      {catalogue.rulesets.find(({ id }) => id === table.ruleset)?.name ?? table.ruleset}
    </h2>
    <OptionFields
      options={catalogue.options}
      values={table.options}
      onedit={(options) => session.send({ type: 'edit-table', options })}
    />
  {:catch failure}
    <Notice>{reasonOf(failure)}</Notice>
  {/await}
</div>
