<!-- @component A button in a card's corner, whose menu opens upwards over the card. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';
  import { menuKeys, takeFocus } from '../widgets/menu-keys';

  interface Props {
    label: string;
    items: readonly { icon: SymbolName; text: string; run(): void }[];
  }
  let { label, items }: Props = $props();

  let isOpen = $state(false);
  const close = () => (isOpen = false);
</script>

<svelte:window onpointerdown={close} />

<div role="presentation" onpointerdown={(event) => isOpen && event.stopPropagation()}>
  <button
    class="quiet square"
    title={label}
    aria-label={label}
    aria-haspopup="menu"
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    <Icon name="ellipsis" />
  </button>
  {#if isOpen}
    <div class="floating" role="menu" tabindex="-1" onkeydown={menuKeys(close)} {@attach takeFocus}>
      {#each items as { icon, text, run } (text)}
        <button
          class="quiet"
          role="menuitem"
          onclick={() => {
            flushSync(close);
            run();
          }}><Icon name={icon} />{text}</button
        >
      {/each}
    </div>
  {/if}
</div>

<style>
  [role='menu'] {
    position: absolute;
    right: 0;
    bottom: 100%;
    display: grid;
    width: max-content;
    min-width: 10rem;
    padding: var(--space-1);
    border-color: var(--line-strong);
  }
  button[role='menuitem'] {
    justify-content: start;
    color: var(--text);
  }
</style>
