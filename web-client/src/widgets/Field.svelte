<!-- @component Shows a value, and asks for a change. If that is refused, the value comes back. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    /** Makes it a list to pick from: a label for each value. */
    choices?: Record<string, string>;
    /** Words to offer while it is typed in. */
    suggestions?: string[];
    /** 'number' with a string for its value is a number that may be left empty. */
    type?: 'color' | 'number';
    placeholder?: string;
    step?: number;
    /** A number need not be whole. */
    fractional?: boolean;
    /** Its label stands beside it already. */
    bare?: boolean;
    disabled?: boolean;
    onedit: (value: Value) => unknown;
  }
  let {
    label,
    value,
    choices,
    suggestions,
    type,
    placeholder,
    step,
    fractional,
    bare,
    disabled,
    onedit,
  }: Props = $props();

  const id = $props.id();
  const numeric = $derived(typeof value === 'number');
  let mistyped = $state(false);

  async function onchange({ currentTarget }: Event) {
    const control = currentTarget as HTMLInputElement | HTMLSelectElement;
    const typed = control.value;
    mistyped =
      control.type === 'number' &&
      (control.validity.badInput || !(fractional || Number.isSafeInteger(Number(typed))));
    if (!mistyped) await onedit((numeric ? Number(typed) : typed) as Value);
    if (control.isConnected && control.value === typed) control.value = String(value);
  }
</script>

<label class="field">
  <span {id} hidden={bare}>{label}</span>
  {#if choices}
    <select aria-labelledby={id} {value} {disabled} {onchange}>
      {#each Object.entries(choices) as [choice, words] (choice)}
        <option value={choice}>{words}</option>
      {/each}
    </select>
  {:else}
    <input
      aria-labelledby={id}
      type={type ?? (numeric ? 'number' : 'text')}
      list={suggestions && `${id}-list`}
      {value}
      {placeholder}
      step={fractional ? 'any' : step}
      {disabled}
      {onchange}
    />
  {/if}
  {#if mistyped}<span role="alert">Type a {fractional ? '' : 'whole '}number.</span>{/if}
</label>
{#if suggestions}
  <datalist id="{id}-list">
    {#each suggestions as words, index (index)}<option value={words}></option>{/each}
  </datalist>
{/if}

<style>
  [role='alert'] {
    color: var(--danger);
  }
</style>
