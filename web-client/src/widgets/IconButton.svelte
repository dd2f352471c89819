<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';

  interface Props {
    icon: SymbolName;
    label: string;
    pressed?: boolean;
    /** Colours it as switched on, where its label says what a press does next. */
    lit?: boolean;
    disabled?: boolean;
    onclick: (event: MouseEvent) => void;
  }
  let { icon, label, pressed, lit, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="quiet square"
  style:color={lit ? 'var(--accent)' : undefined}
  title={label}
  aria-label={label}
  aria-pressed={pressed}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
