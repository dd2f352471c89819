<script lang="ts">
  import Confirm from '../widgets/Confirm.svelte';

  let { name, onyes, onclose }: { name: string; onyes: () => void; onclose: () => void } = $props();
</script>

<Confirm title="Delete {name}?" yes="Delete the table" {onyes} {onclose}>
  Everyone at it is sent away, and its links stop working. For 30 days you can recover it from your
  home page, just as it was. After that it is gone for good.
</Confirm>
