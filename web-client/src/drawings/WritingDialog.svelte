<!-- @component Takes the words of a text or a pinned note. A note that exists opens to be read. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DrawingDraft, Handle } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { draw, erase, ownDrawing } from './drawing';

  interface Props {
    drawing: DrawingDraft;
    /** Absent, it is new. */
    handle?: Handle;
    onclose: () => void;
  }
  let { drawing, handle, onclose }: Props = $props();

  const { board, session } = useDesk();
  const tracing = $state(untrack(() => ({ ...drawing.tracing })));
  let editing = $state(untrack(() => handle === undefined));
  let refusal = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await draw(board, { ...drawing, tracing: $state.snapshot(tracing) }, handle)) onclose();
    else refusal = session.toasts.shown.at(-1)?.text ?? '';
  }

  function remove(note: Handle) {
    erase(board, [note]);
    onclose();
  }
</script>

{#snippet ending(verb: string)}
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  <div class="row ending">
    <button type="button" class="quiet" onclick={onclose}>Cancel</button>
    <button class="primary">{handle === undefined ? verb : 'Save'}</button>
  </div>
{/snippet}

{#if tracing.type === 'label'}
  <Dialog title="Write on the map" {onclose}>
    <form class="stack" {onsubmit}>
      <label class="field">Text<input required maxlength="200" bind:value={tracing.text} /></label>
      {@render ending('Write it')}
    </form>
  </Dialog>
{:else if tracing.type === 'pin' && editing}
  <Dialog title={handle === undefined ? 'Pin a note' : 'Edit the note'} {onclose}>
    <form class="stack" {onsubmit}>
      <label class="field">Title<input required maxlength="60" bind:value={tracing.title} /></label>
      <label class="field">
        Note
        <textarea
          rows="9"
          maxlength="10000"
          placeholder="Markdown works here: **bold**, *italic*, - lists, > text to read aloud"
          bind:value={tracing.text}
        ></textarea>
      </label>
      {@render ending('Pin it')}
    </form>
  </Dialog>
{:else if tracing.type === 'pin' && handle !== undefined}
  <Dialog title={tracing.title} {onclose}>
    {#if tracing.text.trim()}
      {#await import('../widgets/Markdown.svelte') then { default: Markdown }}
        <Markdown text={tracing.text} />
      {/await}
    {:else}
      <p class="hint">Nothing is written here yet.</p>
    {/if}
    <div class="row">
      <span class="grow hint">Players never see this note.</span>
      <button class="quiet danger" onclick={() => remove(handle)}>Remove</button>
      {#if ownDrawing(board, handle)}<button onclick={() => (editing = true)}>Edit</button>{/if}
    </div>
  </Dialog>
{/if}

<style>
  [role='alert'] {
    color: var(--danger);
  }
</style>
