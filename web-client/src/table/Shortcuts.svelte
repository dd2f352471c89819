<script lang="ts">
  import Dialog from '../widgets/Dialog.svelte';
  import { useDesk } from './desk.svelte';
  import { shortcuts } from './keys';

  let { onclose }: { onclose: () => void } = $props();

  const { store } = useDesk();
  const gestures = [
    { shown: 'Drag', effect: 'Walk a token' },
    { shown: 'Alt drag', effect: 'Lift a token', dmOnly: true },
    { shown: 'Click', effect: 'Open or close a door' },
    { shown: 'Shift click', effect: 'Select several' },
    { shown: 'Right click', effect: 'A thing’s menu' },
    { shown: 'Right drag', effect: 'Pan' },
    { shown: 'Space drag', effect: 'Pan' },
    { shown: 'Wheel', effect: 'Zoom' },
    { shown: 'Tab', effect: 'Reach tokens and doors' },
    { shown: 'Enter', effect: 'Click what has focus' },
    { shown: 'F10', effect: 'Open its menu' },
  ];
</script>

<Dialog title="Shortcuts" {onclose}>
  <div class="pairs">
    {#each [gestures, shortcuts] as list (list)}
      <dl class="stack tight">
        {#each list.filter(({ dmOnly }) => store.isDm || !dmOnly) as { shown, effect } (shown)}
          <div class="row spread">
            <dt>{effect}</dt>
            <dd><kbd>{shown}</kbd></dd>
          </div>
        {/each}
      </dl>
    {/each}
  </div>
</Dialog>

<style>
  .pairs {
    gap: var(--space-5);
    font-size: var(--text-small);
  }
  dd {
    flex: none;
  }
</style>
