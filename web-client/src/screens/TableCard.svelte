<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import { newLink } from '../net/api';
  import { tableFragment } from '../net/routes';
  import type { TableCard } from '../protocol/generated';
  import IconButton from '../widgets/IconButton.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';

  let { card, host }: { card: TableCard; host: boolean } = $props();

  const crests = [
    'dragon-head',
    'visored-helm',
    'wolf-head',
    'wizard-face',
    'minotaur',
    'skeleton',
  ];
  const seed = $derived([...card.address.table].reduce((sum, each) => sum + each.charCodeAt(0), 0));
  const crest = $derived(card.demo ? 'goblin-head' : (crests[seed % crests.length] ?? ''));
  const parts = $derived({
    dm: 'You are the DM',
    player: `You play as ${card.seat_name}`,
    screen: 'A screen for everyone to watch',
  });
  let linking = $state(false);
</script>

<li class="floating">
  <div class="banner" style:--hue={card.demo ? 32 : (seed * 47) % 360}>
    <Portrait icon={crest} size={84} />
    {#if card.demo}<span class="tag">Demo</span>{/if}
  </div>
  <div class="stack tight body">
    <h2><a href={tableFragment(card.address)}>{card.name}</a></h2>
    <p class="hint">
      {parts[card.role]}
    </p>
    <div class="row spread">
      <span class="hint clipped">
        <Icon name="users" />
        {card.players.join(', ') || 'No players yet'}
      </span>
      {#if host && card.role === 'dm'}
        <span class="above">
          <IconButton icon="link" label="New link for the DM" onclick={() => (linking = true)} />
        </span>
      {/if}
    </div>
  </div>
  {#if linking}
    <LinkDialog
      title="A link for the DM"
      issue={() => newLink(card.address, { seat: card.address.seat })}
      onclose={() => (linking = false)}
    >
      Whoever opens this runs {card.name} as its DM. The seat’s last link no longer works.
    </LinkDialog>
  {/if}
</li>

<style>
  li {
    position: relative;
    overflow: hidden;
  }
  li:hover {
    border-color: var(--accent);
  }
  .banner {
    display: grid;
    place-items: center;
    height: 8.5rem;
    background: radial-gradient(at 50% 100%, hsl(var(--hue) 42% 27%), hsl(var(--hue) 22% 10%) 80%);
    color: hsl(var(--hue) 62% 76%);
  }
  .tag {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-tiny);
    font-weight: 600;
  }
  .body {
    padding: var(--space-4);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .above {
    position: relative;
    flex: none;
    margin: calc(-1 * var(--space-2));
  }
</style>
