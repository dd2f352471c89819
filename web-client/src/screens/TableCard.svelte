<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import ConfirmDeletion from '../keeping/ConfirmDeletion.svelte';
  import Keeping from '../keeping/Keeping.svelte';
  import Outcome from '../keeping/Outcome.svelte';
  import { deleteTable, exportTable } from '../keeping/routes';
  import { Task } from '../keeping/task.svelte';
  import { newLink } from '../net/api';
  import { tableFragment } from '../net/routes';
  import type { TableCard } from '../protocol/generated';
  import IconButton from '../widgets/IconButton.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import CardMenu from './CardMenu.svelte';

  interface Props {
    card: TableCard;
    host: boolean;
    /** Why it does not load. */
    trouble?: string;
    onchanged: () => unknown;
  }
  let { card, host, trouble, onchanged }: Props = $props();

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
  const { address, name } = $derived(card);
  const isBroken = $derived(trouble !== undefined);
  const task = new Task();
  let dialog = $state<'link' | 'keeping' | 'deletion'>();
  const onclose = () => (dialog = undefined);
  const items = [
    { icon: 'history', text: 'Checkpoints', run: () => (dialog = 'keeping') },
    { icon: 'download', text: 'Export', run: () => task.run(() => exportTable(address)) },
    { icon: 'trash', text: 'Delete', run: () => (dialog = 'deletion') },
  ] as const;

  function changed() {
    onclose();
    return onchanged();
  }
</script>

<li class="floating">
  <div class={['banner', { isBroken }]} style:--hue={card.demo ? 32 : (seed * 47) % 360}>
    <Portrait icon={crest} size={84} />
    {#if isBroken || card.demo}<span class="tag">{isBroken ? 'Does not load' : 'Demo'}</span>{/if}
  </div>
  <div class="stack tight body">
    {#if isBroken}
      <h2>{name}</h2>
      <Notice>{trouble}</Notice>
      <p class="hint">Nothing has been thrown away. Returning to a checkpoint can mend it.</p>
      <div class="chips">
        {#each items as { text, run } (text)}<button onclick={run}>{text}</button>{/each}
      </div>
    {:else}
      <h2><a href={tableFragment(address)}>{name}</a></h2>
      <p class="hint">{parts[card.role]}</p>
      <div class="row spread">
        <span class="hint clipped">
          <Icon name="users" />
          {card.players.join(', ') || 'No players yet'}
        </span>
        {#if card.role === 'dm'}
          <div class="above">
            {#if host}
              <IconButton
                icon="link"
                label="New link for the DM"
                onclick={() => (dialog = 'link')}
              />
            {/if}
            <CardMenu label="More for {name}" {items} />
          </div>
        {/if}
      </div>
    {/if}
    <Outcome {task} />
  </div>
  {#if dialog === 'link'}
    <LinkDialog
      title="A link for the DM"
      issue={() => newLink(address, { seat: address.seat })}
      {onclose}
    >
      Whoever opens this runs {name} as its DM. The seat’s last link no longer works.
    </LinkDialog>
  {:else if dialog === 'keeping'}
    <Keeping
      {address}
      {name}
      broken={isBroken}
      onreturned={changed}
      ondeleted={changed}
      {onclose}
    />
  {:else if dialog === 'deletion'}
    <ConfirmDeletion
      {name}
      onyes={() => task.run(() => deleteTable(address).then(onchanged))}
      {onclose}
    />
  {/if}
</li>

<style>
  li {
    position: relative;
    overflow: hidden;
  }
  li:has(a):hover {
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
  .isBroken {
    background: var(--sunken);
    color: var(--line-strong);
  }
  .isBroken .tag {
    background: var(--danger);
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
    display: flex;
    flex: none;
    margin: calc(-1 * var(--space-2));
  }
</style>
