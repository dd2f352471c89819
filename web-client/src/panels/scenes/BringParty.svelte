<!-- @component Brings the party, or those of it who are picked, to the scene on screen. -->
<script lang="ts">
  import Icon from '../../icons/Icon.svelte';
  import { toggled } from '../../protocol/collections';
  import type { Handle, Square } from '../../protocol/generated';
  import { squareAt } from '../../protocol/geometry';
  import { listed } from '../../protocol/words';
  import { stageSquare } from '../../stage/cast';
  import { useDesk } from '../../table/desk.svelte';
  import type { Member } from '../../table/party';

  let { scene, party }: { scene: Handle; party: Member[] } = $props();

  const desk = useDesk();
  const { board, session, toolbox } = desk;
  let staying = $state.raw<Handle[]>([]);

  const coming = $derived(party.filter(({ handle }) => !staying.includes(handle)));
  const all = $derived(coming.length === party.length);
  const who = $derived(all ? 'the party' : listed(coming.map(({ token }) => token.name)));
  const onStage = $derived(board.form === 'stage');
  const arrived = $derived(onStage && coming.every((member) => member.scene === scene));

  function bring() {
    const creatures = all ? undefined : coming.map(({ handle }) => handle);
    // The DM may turn to another scene before choosing the square.
    const send = (to: Square) =>
      session.send({ type: 'bring-party', scene: desk.store.scene ?? scene, to, creatures });
    if (onStage) void send(stageSquare);
    else if (all) desk.take('party');
    else toolbox.carry(who, (at) => void send(squareAt(at)));
  }
</script>

<section class="stack tight" aria-label="The party">
  <h2 class="overline">The party</h2>
  {#if party.length > 1}
    <div class="chips" role="group" aria-label="Who comes">
      {#each party as { handle, token } (handle)}
        {@const comes = !staying.includes(handle)}
        <button aria-pressed={comes} onclick={() => (staying = toggled(staying, handle))}>
          <Icon name={comes ? 'check' : 'minus'} /><span class="clipped">{token.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if party.length > 0}
    <button disabled={coming.length === 0 || arrived} onclick={bring}>
      <Icon name="flag" /><span class="clipped">Bring {who || 'nobody'} here</span>
    </button>
    <p class="hint">Players see the scene that their characters stand in, whichever you look at.</p>
  {:else}
    <p class="hint">
      Nobody is in it yet. Place characters from the Library, or invite your players.
    </p>
  {/if}
</section>
