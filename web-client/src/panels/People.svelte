<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { newLink, newScreen, revoke } from '../net/api';
  import { numbered } from '../protocol/collections';
  import Judgements from '../rules/Judgements.svelte';
  import { chime } from '../table/chime';
  import { useDesk } from '../table/desk.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';
  import Section from '../widgets/Section.svelte';
  import Switch from '../widgets/Switch.svelte';
  import Person from './Person.svelte';

  const desk = useDesk();
  const { address, chimes, store, toasts } = desk;
  let task = $state<'screen' | 'device' | 'end-invitations'>();
  const onclose = () => (task = undefined);

  function endInvitations() {
    revoke(address, {}).then(
      () => toasts.show('The invitations are ended.'),
      (failure) => toasts.showFailure(failure),
    );
  }

  function setChimes(on: boolean) {
    chimes.on = on;
    if (on) chime();
  }
</script>

<div class="stack">
  <ul class="stack">
    {#each numbered(store.view.seats) as [seat, info] (seat)}<Person {seat} {info} />{/each}
  </ul>
  <Judgements subject="party" />
  {#if store.isDm}
    <div class="stack tight">
      <button onclick={() => (desk.dialog = { name: 'invite' })}>
        <Icon name="user-plus" />Invite players
      </button>
      <p class="hint">To give somebody a creature, select it and set “Played by” on its sheet.</p>
    </div>
    <div class="stack tight">
      <button onclick={() => (task = 'screen')}><Icon name="monitor" />Add a screen</button>
      <p class="hint">For a television or a stream: what the party sees, with no controls.</p>
    </div>
    <button class="danger" onclick={() => (task = 'end-invitations')}>
      <Icon name="link-2-off" />End all invitations
    </button>
  {/if}
  {#if !store.onlyWatches}
    <Section title="Just for you">
      <Switch label="A sound on your turn" on={chimes.on} onedit={setChimes} />
      {#if !store.isDm}
        <button onclick={() => (task = 'device')}>
          <Icon name="smartphone" />Play on another device
        </button>
      {/if}
    </Section>
  {/if}
</div>

{#if task === 'device'}
  <LinkDialog
    title="Your seat on another device"
    issue={() => newLink(address, { seat: address.seat })}
    {onclose}
  >
    Scan the code with your phone or tablet, and play on both at once. Whoever has this link sits in
    your seat, so keep it to yourself.
  </LinkDialog>
{:else if task === 'screen'}
  <LinkDialog title="A screen for the table" issue={() => newScreen(address)} {onclose}>
    Open this on the screen that everyone looks at. It follows the action, shows only what the party
    perceives, and can change nothing.
  </LinkDialog>
{:else if task === 'end-invitations'}
  <Confirm title="End all invitations?" yes="End them" onyes={endInvitations} {onclose}>
    Nobody can join by a link that you have sent. Those who have a seat keep it, and Invite makes a
    new link.
  </Confirm>
{/if}
