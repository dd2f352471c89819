<!-- @component Stands out on the sheet of a character that has earned a level. -->
<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import type { Play } from '../editor';
  import { levelUpOf } from '../grants';

  let { play }: { play: Play } = $props();

  const { session } = useDesk();
  const offer = $derived(levelUpOf(play));
</script>

{#if offer}
  {@const { action, barred, hint, choices = [] } = offer}
  <div class="stack tight earned" role="group" aria-label="Level up">
    <h3><Icon name="arrow-big-up-dash" /> Level up</h3>
    <p class="hint">{barred ?? hint}</p>
    <div class="row">
      {#each choices as { id: choice, label }, index (choice)}
        <button
          class={['grow', { primary: index === 0 }]}
          onclick={() => session.send({ type: 'act', creature: play.creature, action, choice })}
        >
          {label}
        </button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .earned {
    padding: var(--space-3);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  h3 {
    color: var(--accent);
    font: 600 var(--text-large) var(--display);
  }
  button {
    flex: auto;
  }
</style>
