<!-- @component Shows a component whose code is fetched when it is first needed. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Notice from './Notice.svelte';

  let { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded />
{:catch}
  <Notice>This part did not load. Reload the page once the server can be reached.</Notice>
{/await}
