<!-- @component What the scene on screen asks for: its picture, its players, or a step onto its stairs. -->
<script lang="ts">
  import { atHand, takeStairs } from '../fixtures/stairs';
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import { listed } from '../protocol/words';
  import Banner from '../widgets/Banner.svelte';
  import { useDesk } from './desk.svelte';
  import { partyOf } from './party';

  const desk = useDesk();
  const { board, importer, session, store, toolbox } = desk;

  const party = $derived(store.isDm ? partyOf(store) : []);
  /** Where the party is, while none of it is here. */
  const elsewhere = $derived(
    party.some(({ scene }) => scene === store.scene)
      ? []
      : [...new Set(party.map(({ scene }) => scene))],
  );
  const names = $derived(elsewhere.map((scene) => store.view.scenes[scene]?.name ?? ''));
  const stairs = $derived(
    numbered(store.view.fixtures).flatMap(([handle, info]) => {
      const open = toolbox.name === 'select' && (info.leads_to || !store.isDm);
      if (info.look.type !== 'stairs' || !open || atHand(board, info).length === 0) return [];
      return { handle, name: info.look.name };
    }),
  );
</script>

{#if elsewhere[0] !== undefined}
  {@const first = elsewhere[0]}
  <div class="floating row elsewhere">
    <Icon name="eye-off" />
    <span class="clipped">The party is in {listed(names)}</span>
    <button class="quiet" onclick={() => session.follow(first)}>Go there</button>
  </div>
{/if}

{#if importer.wantsPicture && !importer.underWay && store.scene !== undefined}
  {@const scene = store.scene}
  <Banner
    icon="image"
    title="This scene came without its picture"
    text="Drop it here. Until then it is drawn from its walls."
  >
    <button class="primary" onclick={() => importer.choosePicture(scene)}>Choose it</button>
    <button class="quiet" onclick={() => importer.doWithoutPicture()}>Do without</button>
  </Banner>
{/if}

{#each stairs as { handle, name } (handle)}
  <button class="floating" onclick={() => takeStairs(board, handle)}>
    <Icon name="footprints" /><span class="clipped">Take “{name}”</span>
  </button>
{/each}

<style>
  .elsewhere {
    max-width: 100%;
    padding: 2px 2px 2px var(--space-3);
    border-color: color-mix(in srgb, var(--secret) 45%, transparent);
    color: var(--secret);
    font-size: var(--text-small);
  }
  .elsewhere button {
    min-height: 1.75rem;
    border-radius: 0.75rem;
  }
  button.floating {
    border-color: var(--accent);
  }
</style>
