<!-- @component The DM's page of the table's rules. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { home, reasonOf } from '../net/api';
  import { useDesk } from '../table/desk.svelte';
  import { download } from '../table/download';
  import { chooseFile } from '../widgets/choose-files';
  import Dialog from '../widgets/Dialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { Amending, filePlace } from './amending.svelte';
  import Consequences from './Consequences.svelte';
  import Options from './Options.svelte';
  import Refusal from './Refusal.svelte';

  /** A `file` is a ruleset that has been dropped on the table. */
  let { file, onclose }: { file?: File; onclose: () => void } = $props();

  const desk = useDesk();
  const { session, store } = desk;
  const amending = new Amending(session.connection);

  $effect(() => {
    if (file) untrack(() => void amending.proposeFile(file));
  });

  const importFile = () => chooseFile('.toml', (chosen) => amending.proposeFile(chosen));

  async function exportFile() {
    const found = await session.find({ type: 'read-rules' });
    if (found?.type !== 'rules' || found.file === undefined) return;
    download(`${store.view.table.name}.toml`, 'application/toml', found.file);
  }
</script>

<Dialog title="Settings" page {onclose}>
  {#await home()}
    <progress aria-label="Fetching the options"></progress>
  {:then { catalogue }}
    <Options {catalogue} {amending} />
  {:catch failure}
    <Notice>{reasonOf(failure)}</Notice>
  {/await}
  <div class="mistakes">
    <Refusal lead="The file was not imported." reason={amending.refusalAt(filePlace)} />
  </div>
  <div class="row foot">
    <button class="quiet" onclick={() => (desk.dialog = { name: 'rules' })}>
      <Icon name="scale" />How this table plays
    </button>
    <button class="quiet keeping" onclick={() => (desk.dialog = { name: 'keeping' })}>
      <Icon name="history" />Checkpoints and export
    </button>
    <div class="row">
      <button title="Take the rules from a TOML file" onclick={importFile}>
        <Icon name="file-up" />Import rules
      </button>
      <button title="Save these rules as a TOML file" onclick={exportFile}>
        <Icon name="download" />Export rules
      </button>
    </div>
  </div>
</Dialog>
<Consequences {amending} />

<style>
  .mistakes {
    flex: none;
    max-height: 35%;
    overflow-y: auto;
  }
  .mistakes:not(:has(:global(*))) {
    display: none;
  }
  .foot {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .keeping {
    margin-right: auto;
  }
  @media (max-width: 720px) {
    .foot,
    .foot div {
      gap: var(--space-1);
    }
    .foot button {
      gap: var(--space-1);
      padding: 0 0.375rem;
      font-size: var(--text-tiny);
    }
  }
</style>
