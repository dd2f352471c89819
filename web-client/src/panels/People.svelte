<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { newLink, newScreen, reasonOf, revoke } from '../net/api';
  import { numbered } from '../protocol/collections';
  import type { Revocation, SeatId } from '../protocol/generated';
  import Judgements from '../rules/Judgements.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { partOf } from '../table/naming';
  import Avatar from '../widgets/Avatar.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';

  type Task =
    | { kind: 'link' | 'remove'; seat: SeatId; name: string }
    | { kind: 'screen' | 'end-invitations' };

  const desk = useDesk();
  const { address, session, store, toasts } = desk;
  let task = $state.raw<Task>();
  const onclose = () => (task = undefined);

  function end(asked: Revocation, done: string) {
    revoke(address, asked).then(
      () => toasts.show(done),
      (failure) => toasts.show(reasonOf(failure), 'warning'),
    );
  }
</script>

<div class="stack">
  <ul class="stack">
    {#each numbered(store.view.seats) as [seat, info] (seat)}
      {@const { name, role, online } = info}
      <li class="row">
        <Avatar id={seat} seat={info} />
        <div class="grow">
          <p class="clipped"><strong>{name}</strong>{seat === store.seat ? ' (you)' : ''}</p>
          <p class="hint">{partOf(store.view, seat)} · {online ? 'online' : 'away'}</p>
        </div>
        {#if store.isDm}
          <div class="row buttons">
            {#if role !== 'dm'}
              <IconButton
                icon="view"
                label="View as {name}"
                onclick={() => session.viewAs({ seat })}
              />
            {/if}
            <IconButton
              icon="link"
              label="New link for {name}"
              onclick={() => (task = { kind: 'link', seat, name })}
            />
            {#if role !== 'dm'}
              <IconButton
                icon="user-x"
                label="Remove {name}"
                onclick={() => (task = { kind: 'remove', seat, name })}
              />
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <Judgements subject="party" />
  {#if store.isDm}
    <div class="stack tight">
      <button onclick={() => (desk.dialog = { name: 'invite' })}
        ><Icon name="user-plus" />Invite players</button
      >
      <p class="hint">To give somebody a creature, select it and set “Played by” on its sheet.</p>
    </div>
    <div class="stack tight">
      <button onclick={() => (task = { kind: 'screen' })}
        ><Icon name="monitor" />Add a screen</button
      >
      <p class="hint">For a television or a stream: the party’s map and log, with no controls.</p>
    </div>
    <button class="danger" onclick={() => (task = { kind: 'end-invitations' })}>
      <Icon name="link-2-off" />End all invitations
    </button>
  {/if}
</div>

{#if task?.kind === 'link'}
  {@const { seat, name } = task}
  <LinkDialog title="A link for {name}" issue={() => newLink(address, { seat })} {onclose}>
    Whoever opens this sits in that seat, so send it to one person. The seat’s last link no longer
    works.
  </LinkDialog>
{:else if task?.kind === 'screen'}
  <LinkDialog title="A screen for the table" issue={() => newScreen(address)} {onclose}>
    Open this on the screen that everyone looks at. It follows the party, shows only what they
    perceive, and can change nothing.
  </LinkDialog>
{:else if task?.kind === 'remove'}
  {@const { seat, name } = task}
  <Confirm
    title="Remove {name} from the table?"
    yes="Remove the seat"
    onyes={() => end({ seat }, `${name} is removed.`)}
    {onclose}
  >
    Their tabs close at once, their link stops working, and you get their creatures. An invitation
    would still let them join anew, until you end those too.
  </Confirm>
{:else if task?.kind === 'end-invitations'}
  <Confirm
    title="End all invitations?"
    yes="End them"
    onyes={() => end({}, 'The invitations are ended.')}
    {onclose}
  >
    Nobody can join by a link that you have sent. Those who have a seat keep it, and Invite makes a
    new link.
  </Confirm>
{/if}

<style>
  .buttons {
    flex: none;
    gap: 0;
    margin-right: calc(-1 * var(--space-2));
  }
</style>
