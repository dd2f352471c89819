<!-- @component The host's button for an exported table. Closing its dialog does not stop an upload. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { tableFragment } from '../net/routes';
  import type { ImportedTable } from '../protocol/generated';
  import { chooseFile } from '../widgets/choose-files';
  import Dialog from '../widgets/Dialog.svelte';
  import DropZone from '../widgets/DropZone.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { importTable } from './routes';
  import { Task } from './task.svelte';

  let { onimported }: { onimported: () => void } = $props();

  const task = new Task();
  let isOpen = $state(false);
  let name = $state('');
  let sent = $state(0);
  let imported = $state.raw<ImportedTable>();

  async function upload(file: File) {
    [name, sent, imported, isOpen] = [file.name, 0, undefined, true];
    imported = await importTable(file, (part) => (sent = part)).finally(() => (isOpen = true));
    onimported();
  }

  const take = (file: File) => task.run(() => upload(file));

  function onclose() {
    isOpen = false;
    imported = undefined;
    task.failure = '';
  }
</script>

<button onclick={() => (isOpen = true)}>
  <Icon name="file-up" />{task.busy ? 'Importing…' : 'Import a table'}
</button>
<DropZone accepts={!task.busy} ondrop={([file]) => file && take(file)} />

{#if isOpen}
  <Dialog title="Import a table" {onclose}>
    {#if imported}
      <Empty icon="check" title="The table is here">
        <p>
          Its old links do not work on this copy. Send each player their seat’s link, from
          <strong>People</strong>, and they have their characters back.
        </p>
      </Empty>
      {#each imported.warnings as warning, index (index)}<Notice>{warning}</Notice>{/each}
      <a class="button primary" href={tableFragment(imported.address)} {@attach (it) => it.focus()}>
        Open the table
      </a>
    {:else if task.busy}
      <label class="stack tight">
        <span class="clipped">{sent < 1 ? 'Uploading' : 'Unpacking'} {name}</span>
        {#if sent < 1}<progress value={sent}></progress>{:else}<progress></progress>{/if}
      </label>
    {:else}
      <div class="target">
        <Empty icon="archive" title="Drop an exported table here">
          <p>It is a file that ends in <code>.earshot</code>, and becomes a new table.</p>
          <button class="primary" data-autofocus onclick={() => chooseFile('*/*', take)}>
            Choose a file
          </button>
        </Empty>
      </div>
      {#if task.failure}<Notice>{name} was not imported. {task.failure}</Notice>{/if}
    {/if}
  </Dialog>
{/if}

<style>
  .target {
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-large);
  }
</style>
