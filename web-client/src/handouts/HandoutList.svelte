<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { namesOf } from './readers';

  const { handouts, session, store } = useDesk();
  const all = $derived(numbered(store.view.handouts).reverse());
</script>

{#snippet writeButton()}
  <button class="primary" onclick={() => handouts.write()}>
    <Icon name="square-pen" />{handouts.unsaved.has(undefined) ? 'Go on writing' : 'New handout'}
  </button>
{/snippet}

{#if all.length > 0}
  <div class="stack">
    {#if store.isDm}{@render writeButton()}{/if}
    <ul>
      {#each all as [handout, { title, readers = { } }] (handout)}
        {@const names = namesOf(readers, store.view.seats)}
        <li class="row">
          <button class="quiet open" onclick={() => (handouts.reading = handout)}>
            <span class="leaf"><Icon name="file-text" /></span>
            <span class="grow">
              <strong class="clipped">{title}</strong>
              {#if store.isDm}
                <span class="hint clipped">
                  {names ? `Shown to ${names}` : 'Only you have it'}
                  {handouts.unsaved.has(handout) ? '· changes not saved' : ''}
                </span>
              {/if}
            </span>
          </button>
          {#if store.isDm}
            <IconButton
              icon={names ? 'eye' : 'eye-off'}
              label={names ? `Take ${title} back` : `Show ${title} to everyone`}
              lit={names !== ''}
              onclick={() =>
                session.send({ type: 'save-handout', handout, readers: { all: !names } })}
            />
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{:else}
  <Empty icon="file-text" title="No handouts yet">
    {#if store.isDm}
      <p>Write a letter, a riddle or a wanted poster, and show it to some players or to all.</p>
      {@render writeButton()}
    {:else}
      <p>The letters, maps and clues that your DM shows you are kept here.</p>
    {/if}
  </Empty>
{/if}

<style>
  ul {
    margin-inline: calc(-1 * var(--space-2));
  }
  li {
    gap: 0;
  }
  .open {
    flex: 1;
    gap: var(--space-3);
    padding: var(--space-2);
    text-align: left;
  }
  .leaf {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
  }
  .clipped {
    display: block;
  }
  strong {
    color: var(--text);
    font-weight: 500;
  }
</style>
