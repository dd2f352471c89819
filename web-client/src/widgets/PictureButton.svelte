<!-- @component Has a picture chosen, and uploads it as it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { SymbolName } from '../icons/names';
  import { addImage } from '../net/api';
  import type { AddedImage } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { choosePicture } from './choose-files';

  interface Props {
    icon?: SymbolName;
    quiet?: boolean;
    onadded: (image: AddedImage) => unknown;
    children: Snippet;
  }
  let { icon = 'image-plus', quiet, onadded, children }: Props = $props();

  const { address, toasts } = useDesk();
  let sent = $state<number>();

  async function upload(file: File) {
    sent = 0;
    try {
      onadded(await addImage(address, file, (part) => (sent = part)));
    } catch (failure) {
      toasts.showFailure(failure);
    }
    sent = undefined;
  }
</script>

<button type="button" class={{ quiet }} onclick={() => sent ?? choosePicture(upload)}>
  <Icon name={icon} />{@render children()}
  {#if sent !== undefined}<progress aria-label="Uploading" value={sent}></progress>{/if}
</button>

<style>
  progress {
    width: 3rem;
  }
</style>
