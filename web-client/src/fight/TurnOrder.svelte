<!-- @component The turns of a fight, as far as the seat knows of them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import type { Hold } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Rank from './Rank.svelte';
  import { withoutMounts } from './riding';
  import { endTurn, isPlayed, whoseTurn } from './turns';

  const desk = useDesk();
  const { board, session, store, toolbox } = desk;

  const { ranks, round, hold } = $derived(store.view.order);
  const acting = $derived(whoseTurn(store.view));
  const commanded = $derived(
    withoutMounts(
      store.view,
      acting.filter((creature) => store.view.tokens[creature]?.sheet),
    ),
  );
  /** The DM may end anyone's turn, but leaves a player's creature to its player. */
  const own = $derived(commanded.filter((each) => !store.isDm || !isPlayed(store.view, each)));
  const turn = $derived(`${round} ${ranks.find(({ current }) => current)?.creatures[0]}`);

  $effect(() => {
    void turn;
    untrack(() => {
      const isBusy = board.sketch || (toolbox.name !== 'select' && toolbox.name !== 'aim');
      if (own.length === 0 || isBusy || store.onlyWatches) return;
      toolbox.take('select');
      desk.pickOut(store.isDm ? own : own.slice(0, 1));
      board.selectedByTurn = true;
    });
  });

  function setHold(hold: Hold) {
    if (store.scene !== undefined)
      void session.send({ type: 'hold-turn', scene: store.scene, hold });
  }

  function endFight() {
    if (store.scene !== undefined) void session.send({ type: 'end-fight', scene: store.scene });
  }
</script>

{#if ranks.length > 0}
  <section class={['floating', 'row', { own: own.length > 0 }]} aria-label="Turn order">
    <p class="round" role="status">
      {#if hold === 'now' || acting.length === 0}
        {store.isDm ? 'You hold the turn' : 'The DM has the turn'}
      {:else}
        Round <b>{round}</b>
      {/if}
    </p>
    <ol class="row">
      {#each ranks as rank (rank.creatures[0])}<Rank {rank} />{/each}
    </ol>
    {#if !store.onlyWatches}
      <div class="row controls">
        {#if hold === 'now'}
          <button class="primary" title="Key T" onclick={() => endTurn(session)}>Go on</button>
        {:else if commanded.length > 0}
          <button
            class={{ primary: own.length > 0 }}
            title="Key T"
            onclick={() => endTurn(session)}
          >
            End turn<Icon name="chevron-right" />
          </button>
        {/if}
        {#if store.isDm}
          {#if hold !== 'now'}
            <IconButton
              icon="hand"
              label="Hold the next turn"
              pressed={hold === 'next'}
              onclick={() => setHold(hold === 'next' ? 'none' : 'next')}
            />
          {/if}
          <IconButton icon="x" label="End the fight" onclick={endFight} />
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    max-width: 100%;
    padding: 0 var(--space-2) 0 var(--space-3);
  }
  .own {
    border-color: var(--accent-line);
  }
  .round {
    flex: none;
    max-width: 4rem;
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 1.2;
    text-align: center;
  }
  b {
    display: block;
    color: var(--text);
    font: 600 var(--text-large) / 1.1 var(--display);
  }
  ol {
    gap: 2px;
    padding: var(--space-1) 2px;
    overflow-x: auto;
  }
  .controls {
    flex: none;
    gap: 0;
  }
  .controls > button {
    gap: 0;
    margin-right: 2px;
    padding-inline: 0.625rem;
  }
  @container (width < 26rem) {
    section {
      flex-wrap: wrap;
      gap: 0 var(--space-2);
    }
    ol {
      flex: 1 1 8rem;
    }
    .controls {
      margin: var(--space-1) 0 var(--space-1) auto;
    }
  }
</style>
