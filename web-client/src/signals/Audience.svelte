<!-- @component Says who sees what is being made, and switches between everyone and its maker. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';

  let { shown = $bindable() }: { shown: boolean } = $props();
</script>

<button
  class={{ secret: !shown }}
  title={shown
    ? 'Everyone in the scene sees it. Press to keep it to yourself.'
    : 'Only you see it. Press to show everyone.'}
  onclick={() => (shown = !shown)}
>
  <Icon name={shown ? 'users' : 'eye-off'} />{shown ? 'Public' : 'Private'}
</button>

<style>
  .secret {
    border-color: var(--secret);
    border-style: dashed;
    color: var(--secret);
  }
</style>
