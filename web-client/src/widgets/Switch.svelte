<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    on: boolean;
    onedit: (on: boolean) => unknown;
  }
  let { label, hint, on, onedit }: Props = $props();

  async function onchange({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    await onedit(box.checked);
    if (box.isConnected) box.checked = on;
  }
</script>

<label class="row spread">
  <span>
    {label}
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" checked={on} {onchange} />
</label>

<style>
  .hint {
    display: block;
  }
</style>
