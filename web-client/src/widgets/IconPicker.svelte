<script lang="ts">
  import { tokenIcons } from '../icons/names';
  import Portrait from '../icons/Portrait.svelte';
  import { spelledOut } from '../protocol/words';

  let { chosen, onchoose }: { chosen: string; onchoose: (icon: string) => unknown } = $props();
</script>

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

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 2.25rem);
    justify-content: space-between;
  }
</style>
