<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { reasonOf } from '../net/api';
  import { useDesk } from '../table/desk.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { importer, store } = useDesk();
  const example = 'Bog Lurker\nMedium plant\nArmor Class 13\nHit Points 22 (4d8 + 4)\n…';
  let text = $state('');

  const attempt = () => importer.addCreatures(new Blob([text])).then(() => undefined, reasonOf);

  function chooseFile() {
    importer.choose();
    onclose();
  }
</script>

<FormDialog
  title={store.isDm ? 'Import creatures' : 'Import a character'}
  submit="Import"
  {attempt}
  {onclose}
>
  <div class="row spread">
    <p class="hint">
      JSON from Foundry, 5e-bits, Open5e or Improved Initiative, or stat blocks as text. You can
      also drop a file on the table.
    </p>
    <button type="button" onclick={chooseFile}><Icon name="file-up" />Choose a file</button>
  </div>
  <label class="field">
    Or paste a stat block
    <textarea
      rows="12"
      required
      placeholder={example}
      bind:value={text}
      {@attach (area) => void requestAnimationFrame(() => area.focus())}
    ></textarea>
  </label>
</FormDialog>
