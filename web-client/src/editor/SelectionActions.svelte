<!-- @component The heading of what is selected, with what keys do to it for those who have none. -->
<script lang="ts">
  import IconButton from '../widgets/IconButton.svelte';
  import { useEditor } from './use-editor';

  let { title }: { title: string } = $props();

  const editor = useEditor();
</script>

<div class="row">
  <h2 class="grow clipped">{title}</h2>
  <IconButton icon="copy" label="Place a copy" onclick={() => editor.copy() && editor.paste()} />
  <IconButton icon="trash" label="Remove" onclick={() => editor.bench.removeSelected()} />
</div>
