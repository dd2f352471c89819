<!-- @component A number that reads as text and is typed over. If that is refused, it comes back. -->
<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import { signed } from '../words';

  interface Props {
    label: string;
    value: number;
    bonus?: boolean;
    /** It stands in place of a derived value, which can be had back. */
    overridden?: boolean;
    /** It is given nothing when the number is rubbed out. */
    onedit: (value?: number) => unknown;
  }
  let { label, value, bonus = false, overridden = false, onedit }: Props = $props();

  const { toasts } = useDesk();
  const shown = $derived(bonus ? signed(value) : String(value));

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const typed = input.value;
    const digits = typed.trim().replace('−', '-');
    if (/^([-+]?\d{1,9})?$/.test(digits)) await onedit(digits ? Number(digits) : undefined);
    else toasts.show(`${label} takes a whole number.`, 'warning');
    if (input.isConnected && input.value === typed) input.value = shown;
  }
</script>

<span class={['numeral', { overridden }]}>
  <input
    aria-label={label}
    title={label}
    inputmode={bonus ? undefined : 'numeric'}
    autocomplete="off"
    style:--digits={shown.length}
    value={shown}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {onchange}
  />
  {#if overridden}
    <button
      class="quiet"
      title="Set by hand. Work it out again"
      aria-label="Work out {label} again"
      onclick={() => onedit()}
    >
      <Icon name="rotate-ccw" />
    </button>
  {/if}
</span>

<style>
  .numeral {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
  }
  .numeral input {
    width: calc(var(--digits) * 1ch + 0.8em);
    min-width: 1.5rem;
    height: auto;
    min-height: 1.5rem;
    padding: 0;
    border-color: transparent;
    border-radius: var(--space-1);
    background: none;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
    text-align: center;
    text-decoration: underline dotted var(--line-strong) 1px;
    text-underline-offset: 0.25em;
  }
  .numeral input:is(:hover, :focus):enabled {
    border-color: var(--line-strong);
    background: var(--page);
    text-decoration: none;
  }
  .numeral input:focus {
    min-width: 3.5ch;
  }
  button.quiet {
    position: absolute;
    left: 100%;
    width: 1rem;
    min-height: 1.5rem;
    padding: 0;
    color: var(--accent);
    font-size: 0.5625rem;
  }
</style>
