<!-- @component The DM's secrets about the selected creatures, each one click away. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from './desk.svelte';
  import { secretsOf } from './secrets';

  const desk = useDesk();
  const { board, session } = desk;
</script>

<div class="floating tray" role="group" aria-label="Secrets">
  <div class="chips">
    {#each secretsOf(desk, board.commanded) as { label, hint, icon, on, run } (label)}
      <button title={hint} aria-pressed={on} onclick={run}><Icon name={icon} />{label}</button>
    {/each}
  </div>
  <div class="chips aids">
    {#if board.hider !== undefined}
      <button
        class="quiet"
        title="Shade the squares where the party would not see it."
        aria-pressed={board.shading === 'hiding-places'}
        onclick={() => board.toggleShading('hiding-places')}
      >
        <Icon name="land-plot" />Hiding places
      </button>
      <button
        class="quiet"
        title="Shade the squares from which it would be heard."
        aria-pressed={board.shading === 'noise'}
        onclick={() => board.toggleShading('noise')}
      >
        <Icon name="ear" />Its noise
      </button>
      <button
        class="quiet"
        title="A drag stops before the square that would give it away."
        aria-pressed={board.careful}
        onclick={() => (board.careful = !board.careful)}
      >
        <Icon name="footprints" />Careful walks
      </button>
    {/if}
    <button class="quiet" onclick={() => session.viewAs({ creature: board.commanded[0] })}>
      <Icon name="view" />View as it
    </button>
  </div>
</div>

<style>
  .tray {
    max-width: 52rem;
  }
  .chips {
    justify-content: center;
    padding: var(--space-2);
  }
  .aids {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }
  @container (width < 26rem) {
    .tray {
      max-width: 100cqw;
    }
    .chips {
      flex-wrap: nowrap;
      justify-content: start;
      padding-right: 3rem;
      overflow-x: auto;
      /* The fade says that there is more. */
      mask-image: linear-gradient(to left, transparent, black 3rem);
    }
    button {
      flex: none;
    }
  }
</style>
