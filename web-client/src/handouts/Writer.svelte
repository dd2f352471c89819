<!-- @component The editor of a handout, with what its readers will see beside it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Markdown from '../widgets/Markdown.svelte';
  import Notice from '../widgets/Notice.svelte';
  import PictureButton from '../widgets/PictureButton.svelte';
  import { followed, prefixed, wrapped, type Passage } from './markup';
  import Paper from './Paper.svelte';

  const { handouts, session } = useDesk();
  const draft = untrack(() => handouts.writing) ?? { title: '', text: '' };
  const atFirst = handouts.unsaved.has(draft.handout) ? undefined : JSON.stringify(draft);
  const marks = [
    { icon: 'heading', label: 'Heading', put: prefixed, mark: '## ' },
    { icon: 'bold', label: 'Bold', put: wrapped, mark: '**' },
    { icon: 'italic', label: 'Italic', put: wrapped, mark: '*' },
    { icon: 'list', label: 'List', put: prefixed, mark: '- ' },
  ] as const;
  let area: HTMLTextAreaElement;
  let previewing = $state(false);
  let busy = $state(false);
  let refusal = $state('');

  async function markUp(put: (passage: Passage, mark: string) => Passage, mark: string) {
    const before = { text: draft.text, from: area.selectionStart, to: area.selectionEnd };
    const { text, from, to } = put(before, mark);
    draft.text = text;
    await tick();
    area?.focus();
    area?.setSelectionRange(from, to);
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    const answer = await session.connection.command({ type: 'save-handout', ...draft });
    busy = false;
    if (answer.type === 'refused') return void (refusal = answer.reason);
    handouts.stopWriting({ keep: false });
    handouts.reading = draft.handout ?? answer.made;
  }
</script>

<Dialog
  title={draft.handout === undefined ? 'New handout' : 'Edit the handout'}
  page
  onclose={() => handouts.stopWriting({ keep: JSON.stringify(draft) !== atFirst })}
>
  <form {onsubmit}>
    <label class="field">Title <input required bind:value={draft.title} /></label>
    <div class="row marks" role="group" aria-label="Formatting">
      {#each marks as { icon, label, put, mark } (label)}
        <IconButton {icon} {label} onclick={() => markUp(put, mark)} />
      {/each}
      <PictureButton quiet onadded={({ name }) => markUp(followed, `![](${name})`)}>
        Picture
      </PictureButton>
      <button
        type="button"
        class="quiet flip"
        aria-pressed={previewing}
        onclick={() => (previewing = !previewing)}>Preview</button
      >
    </div>
    <div class={['sides', { previewing }]}>
      <textarea
        aria-label="Text"
        placeholder="Write in Markdown: **bold**, *italic*, ## a heading, > a quotation."
        bind:this={area}
        bind:value={draft.text}
      ></textarea>
      <div class="preview">
        <Paper label="Preview">
          <Markdown text={draft.text || '*What your players will see.*'} />
        </Paper>
      </div>
    </div>
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <div class="row ending">
      <button type="button" class="quiet" onclick={() => handouts.stopWriting({ keep: false })}>
        Discard
      </button>
      <button class="primary" disabled={busy}>Save</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }
  .marks {
    gap: 0;
  }
  .flip {
    margin-left: auto;
  }
  .sides,
  .preview {
    --paper-height: none;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    flex: 1;
    gap: var(--space-3);
    min-height: 0;
  }
  .sides textarea {
    height: 100%;
    padding: var(--space-3);
    line-height: 1.6;
    resize: none;
  }
  @media (max-width: 720px) {
    .previewing textarea,
    :not(.previewing) > .preview {
      display: none;
    }
  }
  @media (min-width: 721px) {
    .flip {
      display: none;
    }
  }
</style>
