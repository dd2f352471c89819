<!-- @component One seat in the list of people, with what the DM can do about it. -->
<script lang="ts">
  import { newLink, revoke, signOutOthers } from '../net/api';
  import type { SeatId, SeatInfo } from '../protocol/generated';
  import AwayDialog from '../table/AwayDialog.svelte';
  import { useDesk } from '../table/desk.svelte';
  import { partOf, presenceOf } from '../table/naming';
  import Avatar from '../widgets/Avatar.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import LinkDialog from '../widgets/LinkDialog.svelte';

  let { seat, info }: { seat: SeatId; info: SeatInfo } = $props();

  const { address, session, store, toasts } = useDesk();
  const { name, role, away } = $derived(info);
  let task = $state<'link' | 'away' | 'remove' | 'sign-out'>();
  const onclose = () => (task = undefined);

  function report(asked: Promise<unknown>, done: string) {
    asked.then(
      () => toasts.show(done),
      (failure) => toasts.showFailure(failure),
    );
  }

  const remove = () => report(revoke(address, { seat }), `${name} is removed.`);
  const signOut = () => report(signOutOthers(address), 'The other browsers are signed out.');
</script>

<li class="row">
  <Avatar id={seat} seat={info} />
  <div class="grow">
    <p class="clipped"><strong>{name}</strong>{seat === store.seat ? ' (you)' : ''}</p>
    <p class="hint">
      {away ? 'Away for now' : `${partOf(store.view, seat)} · ${presenceOf(info)}`}
    </p>
  </div>
  {#if store.isDm}
    <div class="row buttons">
      {#if away}
        <IconButton
          icon="log-in"
          label="{name} is back"
          lit
          onclick={() => session.send({ type: 'come-back', seat })}
        />
      {:else if role === 'player'}
        <IconButton icon="moon" label="{name} is away" onclick={() => (task = 'away')} />
      {/if}
      {#if role !== 'dm'}
        <IconButton icon="view" label="View as {name}" onclick={() => session.viewAs({ seat })} />
      {/if}
      <IconButton icon="link" label="New link for {name}" onclick={() => (task = 'link')} />
      {#if role === 'dm'}
        <IconButton
          icon="log-out"
          label="Sign out other browsers"
          onclick={() => (task = 'sign-out')}
        />
      {:else}
        <IconButton icon="user-x" label="Remove {name}" onclick={() => (task = 'remove')} />
      {/if}
    </div>
  {/if}

  {#if task === 'away'}
    <AwayDialog {seat} {name} {onclose} />
  {:else if task === 'link'}
    <LinkDialog title="A link for {name}" issue={() => newLink(address, { seat })} {onclose}>
      Whoever opens this sits in that seat, so send it to one person. The seat’s last link no longer
      works.
    </LinkDialog>
  {:else if task === 'remove'}
    <Confirm title="Remove {name} from the table?" yes="Remove the seat" onyes={remove} {onclose}>
      Their tabs close at once, their link stops working, and you get their creatures. An invitation
      would still let them join anew, until you end those too.
    </Confirm>
  {:else if task === 'sign-out'}
    <Confirm
      title="Sign other browsers out of the DM’s seat?"
      yes="Sign them out"
      onyes={signOut}
      {onclose}
    >
      Do this if someone else has opened a link to this seat. Only this browser and the host’s keep
      it, and the link stops working.
    </Confirm>
  {/if}
</li>

<style>
  .buttons {
    flex: none;
    gap: 0;
    margin-right: calc(-1 * var(--space-2));
  }
</style>
