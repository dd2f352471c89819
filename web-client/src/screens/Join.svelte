<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import { join, openLink, reasonOf } from '../net/api';
  import { tableFragment } from '../net/routes';
  import type { Lobby, SeatAddress } from '../protocol/generated';
  import Notice from '../widgets/Notice.svelte';
  import Page from './Page.svelte';

  let { secret, lobby, seat }: { secret: string; lobby: Lobby; seat?: SeatAddress } = $props();

  let characters = $derived(lobby.characters);
  let character = $derived(characters[0]?.name ?? '');
  let name = $state('');
  let busy = $state(false);
  let refusal = $state('');

  const sitAt = (address: SeatAddress) => location.replace(tableFragment(address));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      sitAt(await join({ secret, name, character: character || undefined }));
    } catch (failure) {
      refusal = reasonOf(failure);
      busy = false;
      // Somebody may have taken the character meanwhile.
      const fresh = (await openLink({ secret }).catch(() => undefined))?.lobby?.characters;
      if (fresh && !fresh.some((free) => free.name === character)) characters = fresh;
    }
  }
</script>

<Page title={lobby.table_name}>
  <form class="floating stack" {onsubmit}>
    <div class="title">
      <p class="hint">You are invited to</p>
      <h1>{lobby.table_name}</h1>
    </div>
    {#if seat}
      <button type="button" class="primary" onclick={() => sitAt(seat)}>
        Back to your seat<Icon name="arrow-right" />
      </button>
      <p class="hint title">or join as somebody else</p>
    {/if}
    <label class="field">
      Your name
      <input
        required
        autocomplete="nickname"
        bind:value={name}
        {@attach (input) => input.focus()}
      />
    </label>
    {#if characters.length > 0}
      <fieldset>
        <legend>Your character</legend>
        <div class="characters">
          {#each [...characters, { name: '', icon: '' }] as free (free)}
            <label>
              <input type="radio" name="character" value={free.name} bind:group={character} />
              <Portrait icon={free.icon} side={free.name ? 'party' : 'neutral'} size={56} />
              {free.name || 'None yet'}
            </label>
          {/each}
        </div>
      </fieldset>
    {:else}
      <p class="hint">No character is free. Your DM can give you one at the table.</p>
    {/if}
    {#if refusal}<Notice>{refusal}</Notice>{/if}
    <button class={{ primary: !seat }} disabled={busy}>Join the table</button>
  </form>
</Page>

<style>
  form {
    width: min(27rem, 100%);
    margin: auto;
    padding: var(--space-5);
  }
  .title {
    text-align: center;
  }
  h1 {
    font-size: var(--text-title);
  }
  .characters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--space-2);
  }
  .characters label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
  .characters input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .characters input:checked {
    border: 2px solid var(--accent);
    background: #f0ab4f10;
  }
</style>
