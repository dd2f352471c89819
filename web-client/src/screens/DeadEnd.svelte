<script lang="ts">
  import type { Snippet } from 'svelte';
  import Empty from '../widgets/Empty.svelte';
  import Page from './Page.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<Page {title}>
  <Empty icon="triangle-alert" {title} alone>{@render children()}</Empty>
</Page>
