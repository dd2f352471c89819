<!-- @component Shows a component whose code is fetched when it is first needed. -->
<script lang="ts" generics="Given extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import Notice from './Notice.svelte';

  interface Props {
    load: () => Promise<{ default: Component<Given> }>;
    props?: Given;
  }
  let { load, props = {} as Given }: Props = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Notice>This part did not load. Reload the page once the server can be reached.</Notice>
{/await}
