<!-- @component The host's way to take back a link that reached the wrong person. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import Outcome from './Outcome.svelte';
  import { signOutOtherHosts } from './routes';
  import { Task } from './task.svelte';

  const task = new Task();
  let asking = $state(false);
  let done = $state(false);

  function signOut() {
    done = false;
    void task.run(() => signOutOtherHosts().then(() => (done = true)));
  }
</script>

<div class="row">
  <button class="quiet" onclick={() => (asking = true)}>
    <Icon name="log-out" />Sign out other browsers
  </button>
  <p class="hint" role="status">{done ? 'Only this browser is the host now.' : ''}</p>
</div>
<Outcome {task} />

{#if asking}
  <Confirm
    title="Sign out every other browser that is the host?"
    yes="Sign them out"
    onyes={signOut}
    onclose={() => (asking = false)}
  >
    Do this if someone else has opened your link. They stop being the DM of your tables, and the
    link stops working. For your own other devices, <code>earshot host-link</code> makes a new one.
  </Confirm>
{/if}

<style>
  div {
    flex-wrap: wrap;
    margin-top: var(--space-5);
  }
</style>
