<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import type { Handle, HandoutInfo, Readers } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import HandoutText from './HandoutText.svelte';
  import { audienceOf, reads, toggled } from './readers';

  let { handout, info }: { handout: Handle; info: HandoutInfo } = $props();

  const { handouts, session, store } = useDesk();
  const { seats } = $derived(store.view);
  const readers = $derived(info.readers ?? {});
  let removing = $state(false);

  const showTo = (readers: Readers) => session.send({ type: 'save-handout', handout, readers });
</script>

<Dialog title={info.title} wide onclose={() => (handouts.reading = undefined)}>
  <HandoutText {handout} />
  {#if store.isDm}
    <div class="row ending">
      <div class="chips grow" role="group" aria-label="Shown to">
        <span class="hint">Show it to</span>
        <button aria-pressed={readers.all ?? false} onclick={() => showTo({ all: !readers.all })}>
          Everyone
        </button>
        {#each audienceOf(seats) as [seat, { name }] (seat)}
          <button
            aria-pressed={reads(readers, seat)}
            onclick={() => showTo(toggled(readers, seat, seats))}
          >
            <span class="clipped">{name}</span>
          </button>
        {/each}
      </div>
      <div class="row">
        <IconButton icon="trash" label="Delete the handout" onclick={() => (removing = true)} />
        <button onclick={() => handouts.write(handout)}><Icon name="pencil" />Edit</button>
      </div>
    </div>
  {/if}
</Dialog>

{#if removing}
  <Confirm
    title="Delete {info.title}?"
    yes="Delete it"
    onyes={() => session.send({ type: 'remove-handout', handout })}
    onclose={() => (removing = false)}
  >
    Those who were shown it lose it too.
  </Confirm>
{/if}

<style>
  div.chips {
    flex-basis: 16rem;
    align-items: center;
  }
  .hint {
    margin-right: var(--space-1);
  }
</style>
