<script lang="ts">
  import type { OptionInfo, OptionValue } from '../protocol/generated';
  import { spelledOut } from '../protocol/words';
  import Field from './Field.svelte';
  import Switch from './Switch.svelte';

  interface Props {
    options: OptionInfo[];
    values: Record<string, OptionValue>;
    onedit: (change: Record<string, OptionValue>) => unknown;
  }
  let { options, values, onedit }: Props = $props();
</script>

{#each options as { name, label, description, choices, meanings } (name)}
  {@const edit = (value: OptionValue) => onedit({ [name]: value })}
  {#if choices.length === 0}
    <Switch {label} hint={description} on={values[name] === true} onedit={edit} />
  {:else}
    <div class="stack tight">
      <Field
        {label}
        value={String(values[name])}
        choices={Object.fromEntries(choices.map((choice) => [choice, spelledOut(choice)]))}
        onedit={edit}
      />
      <p class="hint">{meanings[choices.indexOf(String(values[name]))] ?? description}</p>
    </div>
  {/if}
{/each}
