<script lang="ts">
  import { isTouch } from '../widgets/device';
  import Dialog from '../widgets/Dialog.svelte';
  import { useDesk } from './desk.svelte';
  import { shortcuts } from './keys';

  let { onclose }: { onclose: () => void } = $props();

  const { store } = useDesk();
  const forMouse = [
    { shown: 'Drag', effect: 'Walk a token, or move a drawing' },
    { shown: 'Shift drag', effect: 'Walk at half speed' },
    { shown: 'Drop on a steed', effect: 'Mount it' },
    { shown: 'Alt drag', effect: 'Lift a token', dmOnly: true },
    { shown: 'Click', effect: 'Open or close a door' },
    { shown: 'Shift click', effect: 'Select several' },
    { shown: 'Hold', effect: 'Ping' },
    { shown: 'Shift hold', effect: 'Ping, and pull every view', dmOnly: true },
    { shown: 'Right click', effect: 'A menu, or one waypoint back' },
    { shown: 'Right drag', effect: 'Pan' },
    { shown: 'Space drag', effect: 'Pan' },
    { shown: 'Wheel', effect: 'Zoom' },
    { shown: 'Alt', effect: 'Measure off the grid' },
    { shown: 'Shift', effect: 'Draw on the grid' },
    { shown: 'Tab', effect: 'Reach tokens, doors and drawings' },
    { shown: 'Enter', effect: 'Click what has focus' },
    { shown: 'F10', effect: 'Open its menu' },
  ];
  const forFingers: typeof forMouse = [
    { shown: 'Drag a token', effect: 'Walk' },
    { shown: 'Drop it on a steed', effect: 'Mount' },
    { shown: 'Drag the ground', effect: 'Pan' },
    { shown: 'Two fingers', effect: 'Pan and zoom, with any tool' },
    { shown: 'Tap a door', effect: 'Open or close it' },
    { shown: 'Tap a creature', effect: 'Its distance and cover' },
    { shown: 'Tap a target', effect: 'Preview an action' },
    { shown: 'Tap it again', effect: 'Confirm the action' },
    { shown: 'Hold a thing', effect: 'Its menu' },
    { shown: 'Hold the ground', effect: 'Ping' },
    { shown: 'Hold an action', effect: 'What it does' },
  ];
  const forKeys: typeof forMouse = [
    { shown: 'Ctrl K', effect: 'Look up a rule, a price or a spell' },
    ...shortcuts,
  ];
  const lists = [
    ...(matchMedia('(any-pointer: coarse)').matches
      ? [{ heading: 'Touch', list: forFingers }]
      : []),
    ...(isTouch() ? [] : [{ heading: 'On the map', list: forMouse }]),
    { heading: 'Keys', list: forKeys },
  ];
</script>

<Dialog title="Shortcuts" wide {onclose}>
  {#each lists as { heading, list } (heading)}
    <section>
      <h3 class="overline">{heading}</h3>
      <dl>
        {#each list.filter(({ dmOnly }) => store.isDm || !dmOnly) as { shown, effect } (shown)}
          <div class="row spread">
            <dt>{effect}</dt>
            <dd><kbd>{shown}</kbd></dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</Dialog>

<style>
  dl {
    margin-top: var(--space-1);
    columns: 16rem;
    column-gap: var(--space-6);
    font-size: var(--text-small);
  }
  .row {
    padding-block: 2px;
    break-inside: avoid;
  }
  dd {
    flex: none;
  }
</style>
