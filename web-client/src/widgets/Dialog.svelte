<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    /** It fills most of the window, and its content scrolls by itself. */
    page?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, page = false, onclose, children }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus], input')?.focus();
  }

  let dialog: HTMLDialogElement;

  // The browser's own event comes a frame late, by when another dialog may have been asked for.
  function close() {
    if (!dialog?.isConnected) return;
    dialog.close();
    onclose();
  }
</script>

<dialog
  class={['floating', { wide, page }]}
  aria-label={title}
  bind:this={dialog}
  onclose={close}
  {@attach open}
>
  <div class="stack">
    <div class="row spread">
      <h2>{title}</h2>
      <IconButton icon="x" label="Close" onclick={close} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 32rem;
    margin: auto;
    padding: var(--space-5);
    color: inherit;
  }
  .wide {
    width: 46rem;
  }
  .page {
    width: 62rem;
    height: 52rem;
    padding-bottom: var(--space-3);
  }
  .page > .stack {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  @media (max-width: 720px) {
    dialog {
      max-width: calc(100% - 2 * var(--space-2));
      padding: var(--space-4);
    }
    .page {
      width: 100%;
      max-width: none;
      height: 100%;
      max-height: none;
      padding: var(--space-3);
      border: 0;
      border-radius: 0;
    }
  }
  dialog::backdrop {
    background: #000a;
  }
</style>
