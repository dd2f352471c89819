<!-- @component What floats at the top of the map: the connection, imports and toasts. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const { importer, session, toasts } = useDesk();

  /** Only what is in the top layer shows over a modal dialog. */
  function keepOnTop(list: HTMLElement) {
    if (toasts.shown.length === 0 || !document.querySelector('dialog[open]')) return;
    list.popover = 'manual';
    list.showPopover();
    return () => (list.popover = null);
  }
</script>

{#if session.status !== 'live'}
  <p class="floating row notice warning" role="alert">
    <Icon name="wifi-off" />Connection lost. Reconnecting…
  </p>
{/if}

{#if importer.underWay}
  {@const { file, stage, done } = importer.underWay}
  <label class="floating stack tight notice upload">
    <span class="clipped">{stage} {file}</span>
    {#if done === undefined}<progress></progress>{:else}<progress value={done}></progress>{/if}
  </label>
{/if}

{#each importer.reports as report (report)}
  <div class="floating notice warning" role="alert">
    <div class="row spread">
      <strong
        >{report.file} {report.failed ? 'was not imported' : 'was imported, with notes'}</strong
      >
      <IconButton icon="x" label="Dismiss" onclick={() => importer.dismiss(report)} />
    </div>
    {#each report.lines as line, index (index)}<p>{line}</p>{/each}
  </div>
{/each}

<div class="stack tight toasts" role="status" aria-label="Notices" {@attach keepOnTop}>
  {#each toasts.shown as { id, text, tone, remedy } (id)}
    <p class="floating row notice toast {tone}">
      <Icon name={tone === 'warning' ? 'triangle-alert' : 'check'} />{text}
      {#if remedy}
        <button
          onclick={() => {
            remedy.run();
            toasts.dismiss(id);
          }}>{remedy.label}</button
        >
      {/if}
    </p>
  {/each}
</div>

<style>
  .notice {
    max-width: 28rem;
    padding: var(--space-2) var(--space-4);
    animation: arrive 160ms ease-out;
  }
  .warning {
    border-color: var(--accent-line);
    background: #2a2117;
  }
  .upload {
    width: 18rem;
  }
  .toasts {
    justify-items: center;
  }
  .toasts:popover-open {
    inset: var(--space-4) 0 auto;
    margin: auto;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
  }
  .toasts .toast {
    pointer-events: none;
  }
  .toast button {
    min-height: 1.75rem;
    pointer-events: auto;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 -0.5rem;
    }
  }
</style>
