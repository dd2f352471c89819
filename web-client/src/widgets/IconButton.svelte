<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';

  interface Props {
    icon: SymbolName;
    label: string;
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }
  let { icon, label, pressed, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="quiet square"
  title={label}
  aria-label={label}
  aria-pressed={pressed}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
