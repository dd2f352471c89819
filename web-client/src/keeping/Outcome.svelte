<script lang="ts">
  import Notice from '../widgets/Notice.svelte';
  import type { Task } from './task.svelte';

  let { task }: { task: Task } = $props();
</script>

{#if task.busy}<progress aria-label="Waiting for the server"></progress>{/if}
{#if task.failure}<Notice>{task.failure}</Notice>{/if}
