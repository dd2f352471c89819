<!-- @component The empty stage of a new table, which tells its DM what to do next. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from '../table/desk.svelte';

  const desk = useDesk();
  const { importer, library, store } = desk;
  const players = $derived(Object.values(store.view.seats).filter(({ role }) => role === 'player'));

  function showCharacters() {
    library.open(undefined);
    library.shelf = 'characters';
    desk.panel = 'library';
  }
</script>

<div class="stack welcome">
  <div class="heading">
    <h2>The table is set</h2>
    <p>Talk, roll and fight right here, or lay out a map.</p>
  </div>
  <ol class="stack tight">
    <li class="floating">
      <b
        >{#if players.length > 0}<Icon name="check" />{:else}1{/if}</b
      >
      <div>
        <h3>Invite your players</h3>
        <p class="hint">
          {players.length > 0
            ? `Here so far: ${players.map(({ name }) => name).join(', ')}.`
            : 'One link is for everybody. Nobody needs an account.'}
        </p>
      </div>
      <div class="row">
        <button class="primary" onclick={() => (desk.dialog = { name: 'invite' })}>
          Get the link
        </button>
      </div>
    </li>
    <li class="floating">
      <b>2</b>
      <div>
        <h3>Add characters</h3>
        <p class="hint">Take ready-made heroes, or let the players make their own.</p>
      </div>
      <div class="row"><button onclick={showCharacters}>Pick heroes</button></div>
    </li>
    <li class="floating">
      <b>3</b>
      <div>
        <h3>Drop a map here</h3>
        <p class="hint">Any picture, a Universal VTT file or a Foundry scene.</p>
      </div>
      <div class="row">
        <button onclick={() => importer.choose()}>Choose a file</button>
        <button onclick={() => (desk.dialog = { name: 'blank-scene' })}> Start a blank map </button>
      </div>
    </li>
  </ol>
</div>

<style>
  .welcome {
    width: min(28rem, 100%);
  }
  .heading {
    color: var(--muted);
    text-align: center;
  }
  h2 {
    color: var(--text);
    font-size: var(--text-title);
  }
  h3 {
    font-size: var(--text-body);
  }
  li.floating {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    box-shadow: none;
  }
  b {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .row {
    flex-wrap: wrap;
  }
</style>
