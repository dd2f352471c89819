<!--
@component The palette's box. It comes with the table, so that what is typed straight after Ctrl+K
lands in it and is not taken for shortcuts. The rest is fetched meanwhile.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { isInDialog, isTyping } from '../table/key-events';
  import { isTouch } from '../widgets/device';
  import IconButton from '../widgets/IconButton.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import { idOf } from './palette.svelte';

  const { palette, store } = useDesk();
  let dialog: HTMLDialogElement;
  let box = $state<HTMLInputElement>();

  $effect(() => {
    if (!palette.isOpen) return dialog.close();
    dialog.showModal();
    // A shelf is opened to be browsed, and a keyboard on the screen would hide half of it.
    if (untrack(() => palette.shelf) && isTouch()) box?.blur();
    else box?.select();
  });

  function onkeydown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
    if (key?.toLowerCase() !== 'k' || !(ctrlKey || metaKey) || shiftKey || altKey) return;
    event.preventDefault();
    if (repeat) return;
    if (palette.isOpen) close();
    else palette.open();
  }

  /** Typing goes to the box from anywhere, and no key gets through to the table. */
  function keepKey(event: KeyboardEvent) {
    if (!palette.isOpen || isTyping(event) || event.ctrlKey || event.metaKey) return;
    if (/^(\S|Backspace)$/u.test(event.key)) box?.focus();
    if (!isInDialog(event)) event.stopPropagation();
  }

  function close() {
    palette.isOpen = false;
  }
</script>

<svelte:window {onkeydown} onkeydowncapture={keepKey} />

<dialog
  class="floating"
  aria-label="Look up"
  closedby="any"
  bind:this={dialog}
  oncancel={close}
  onclose={() => (palette.isOpen = dialog.open)}
>
  {#if palette.isOpen}
    <div class="row box">
      <Icon name="search" />
      <input
        role="combobox"
        aria-label="Look up"
        aria-haspopup="grid"
        aria-expanded={palette.listed.length > 0}
        aria-controls="lookup-list"
        aria-activedescendant={palette.current && idOf(palette.current)}
        placeholder={store.isDm
          ? 'A rule, table, price, spell or monster'
          : 'A rule, price or spell'}
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="search"
        bind:this={box}
        bind:value={palette.query}
      />
      <IconButton icon="x" label="Close" onclick={close} />
    </div>
    <Lazy load={() => import('./Browser.svelte')} />
  {/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: 60rem;
    height: 44rem;
    margin: auto;
    padding: 0;
    overflow: clip;
    border-color: var(--line-strong);
    color: inherit;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #000a;
  }
  .box {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    color: var(--accent);
    font-size: var(--text-large);
  }
  .box input {
    border: 0;
    outline: 0;
    background: none;
    font-size: inherit;
    caret-color: var(--accent);
  }
  @media (max-width: 720px) {
    dialog {
      width: 100%;
      max-width: none;
      height: 100%;
      max-height: none;
      border: 0;
      border-radius: 0;
    }
    .box {
      font-size: 1rem;
    }
  }
</style>
