<!-- @component What a wall does to one kind of line, with the seldom needed parts folded away. -->
<script lang="ts">
  import type { Barrier, Cover } from '../protocol/generated';
  import Field from '../widgets/Field.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import OptionalNumber from '../widgets/OptionalNumber.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    label: string;
    barrier: Barrier;
    grades: Record<Cover, string>;
    onedit: (edit: Partial<Barrier>) => unknown;
  }
  let { label, barrier, grades, onedit }: Props = $props();

  const { grade, second_only, passes_within, passes_beyond } = $derived(barrier);
  let toggled = $state<boolean>();
  const open = $derived(
    toggled ?? (second_only || passes_within !== undefined || passes_beyond !== undefined),
  );
</script>

<div class="stack tight" role="group" aria-label="{label} barrier">
  <div class="row head">
    <div class="grow">
      <Field {label} value={grade} choices={grades} onedit={(grade) => onedit({ grade })} />
    </div>
    <IconButton
      icon="ellipsis"
      label="Exceptions for {label.toLowerCase()}"
      pressed={open}
      onclick={() => (toggled = !open)}
    />
  </div>
  {#if open}
    <div class="stack tight exceptions">
      <Switch
        label="Only the second such wall counts"
        on={second_only}
        onedit={(second_only) => onedit({ second_only })}
      />
      <div class="pairs">
        <OptionalNumber
          label="Passes from within, ft"
          step={5}
          placeholder="Never"
          value={passes_within}
          onedit={(passes_within) => onedit({ passes_within })}
        />
        <OptionalNumber
          label="Passes from beyond, ft"
          step={5}
          placeholder="Never"
          value={passes_beyond}
          onedit={(passes_beyond) => onedit({ passes_beyond })}
        />
      </div>
    </div>
  {/if}
</div>

<style>
  .head {
    align-items: end;
  }
  .exceptions {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
</style>
