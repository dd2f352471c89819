<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { tokenIcons } from '../icons/names';
  import Portrait from '../icons/Portrait.svelte';
  import { spelledOut } from '../protocol/words';
  import { choosePicture } from './choose-files';
  import CropDialog from './CropDialog.svelte';
  import Notice from './Notice.svelte';

  let { chosen, onchoose }: { chosen: string; onchoose: (icon: string) => unknown } = $props();

  let picture = $state.raw<ImageBitmap>();
  let unreadable = $state('');

  async function read(file: File) {
    picture = await createImageBitmap(file).catch(() => undefined);
    unreadable = picture ? '' : file.name;
  }
</script>

<button type="button" onclick={() => choosePicture(read)}>
  <Icon name="image-up" />Upload a picture
</button>
{#if unreadable}<Notice>{unreadable} is not a PNG, JPEG or WebP picture.</Notice>{/if}
<div role="group" aria-label="Icons">
  {#each tokenIcons as icon (icon)}
    <button
      type="button"
      class="quiet square"
      title={spelledOut(icon)}
      aria-label={spelledOut(icon)}
      aria-pressed={chosen === icon}
      onclick={() => onchoose(icon)}
    >
      <Portrait {icon} size={28} />
    </button>
  {/each}
</div>
{#if picture}<CropDialog {picture} onadded={onchoose} onclose={() => (picture = undefined)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    /* Part of a row shows, so that it is seen to scroll. */
    max-height: 15rem;
    overflow-y: auto;
  }
</style>
