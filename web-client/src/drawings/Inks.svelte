<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { inks } from './pen.svelte';

  let { color, onpick }: { color: string; onpick: (color: string) => void } = $props();
</script>

<div role="group" aria-label="Colour">
  {#each Object.entries(inks) as [name, ink] (ink)}
    <button
      type="button"
      class="quiet square"
      title={name}
      aria-label={name}
      aria-pressed={ink === color}
      onclick={() => onpick(ink)}
    >
      <i style:background={ink}
        >{#if ink === color}<Icon name="check" />{/if}</i
      >
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }
  div button[aria-pressed] {
    background: none;
    box-shadow: none;
  }
  i {
    display: grid;
    place-content: center;
    width: 1.375rem;
    height: 1.375rem;
    border-radius: 50%;
    color: var(--on-accent);
    font-size: var(--text-tiny);
  }
  @media (pointer: fine) {
    div button.square {
      width: 1.75rem;
    }
  }
</style>
