<script lang="ts">
  const keys = [
    ['Alt', 'Hold to stop snapping'],
    ['Shift', 'Select more, or place more'],
    ['1 – 9', 'Take a tool'],
    ['Ctrl C, V', 'Copy and paste, into any scene'],
    ['Ctrl Z', 'Undo'],
    ['Arrows', 'Move the selection, or a cursor'],
    ['Enter', 'Click at the cursor'],
    ['Esc', 'Finish'],
  ];
</script>

<dl class="hint">
  {#each keys as [key, effect] (key)}
    <dt><kbd>{key}</kbd></dt>
    <dd>{effect}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  @media (pointer: coarse) {
    dl {
      display: none;
    }
  }
</style>
