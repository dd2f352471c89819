<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { homeFragment } from '../net/routes';
  import Clock from '../party/Clock.svelte';
  import { numbered } from '../protocol/collections';
  import Avatar from '../widgets/Avatar.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import AmbientSwitch from './AmbientSwitch.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { store } = desk;
  const mostAvatars = 7;
  /** More than this would leave a narrow window no room for the table's name. */
  const fewAvatars = 3;
  const online = $derived(numbered(store.view.seats).filter(([, seat]) => seat.online));

  /** A player with creatures in several scenes goes round them. The DM has a list. */
  const nextScene = $derived.by(() => {
    const scenes = numbered(store.view.scenes).map(([handle]) => handle);
    if (store.isDm || scenes.length < 2) return undefined;
    return scenes[(scenes.findIndex((handle) => handle === store.scene) + 1) % scenes.length];
  });
</script>

<header class={{ dm: store.isDm, crowded: desk.hasGuide }}>
  <div class="floating row">
    <a class="button quiet square" href={homeFragment} aria-label="Your tables" title="Your tables">
      <Icon name="house" />
    </a>
    <div class="names">
      <h1 class="clipped">{store.view.table.name}</h1>
      {#if store.sceneInfo?.name}<p class="hint clipped">{store.sceneInfo.name}</p>{/if}
    </div>
    {#if store.isDm}
      <span class="roomy">
        <IconButton
          icon="history"
          label="Checkpoints and export"
          onclick={() => (desk.dialog = { name: 'keeping' })}
        />
      </span>
    {/if}
    {#if desk.hasGuide}
      <IconButton
        icon="graduation-cap"
        label="Guide"
        pressed={desk.guiding.on}
        onclick={() => (desk.guiding.on = !desk.guiding.on)}
      />
    {/if}
    {#if nextScene !== undefined}
      <button aria-label="Next scene" onclick={() => desk.session.follow(nextScene)}>
        <Icon name="map" /><span class="wide">Next scene</span>
      </button>
    {/if}
  </div>
  <Clock />
  {#if store.isDm && store.sceneInfo && !store.isSimple}<AmbientSwitch />{/if}
  <div class="floating row people">
    <IconButton icon="search" label="Look up" onclick={() => desk.palette.open()} />
    <button
      class={['quiet avatars', { many: online.length > fewAvatars }]}
      title="Who is here"
      onclick={() => (desk.panel = 'people')}
    >
      <span class="faces">
        {#each online.slice(0, mostAvatars) as [id, seat] (id)}<Avatar {id} {seat} />{/each}
        {#if online.length > mostAvatars}+{online.length - mostAvatars}{/if}
      </span>
      <span class="count"><Icon name="users" />{online.length} here</span>
    </button>
    {#if store.isDm}
      <button
        class="quiet"
        aria-label="View as"
        title="See what a player or a creature sees"
        onclick={() => (desk.dialog = { name: 'view-as' })}
      >
        <Icon name="view" /><span class="wide">View as</span>
      </button>
      <button
        class="primary"
        aria-label="Invite"
        onclick={() => (desk.dialog = { name: 'invite' })}
      >
        <Icon name="user-plus" /><span class="wide">Invite</span>
      </button>
    {/if}
  </div>
</header>

<style>
  header {
    position: absolute;
    z-index: 2;
    inset: var(--space-3) var(--space-3) auto;
    display: flex;
    gap: var(--space-2);
    pointer-events: none;
  }
  header > :global(*) {
    gap: var(--space-1);
    padding: var(--space-1);
    pointer-events: auto;
  }
  .names {
    padding-right: var(--space-3);
  }
  h1 {
    font-size: var(--text-body);
  }
  .roomy,
  .faces {
    display: contents;
  }
  .count {
    display: none;
  }
  .people {
    flex: none;
    margin-left: auto;
  }
  .avatars {
    gap: var(--space-1);
    padding: 0 var(--space-1);
  }
  @media (pointer: coarse) {
    header > :global(*) {
      padding: 1px;
    }
  }

  @container (max-width: 54rem) {
    .wide {
      display: none;
    }
    .dm .many .faces {
      display: none;
    }
    .dm .many .count {
      display: contents;
    }
    .dm .avatars:not(.many) .faces > :global(* + *) {
      margin-left: -0.6rem;
    }
  }
  @container (max-width: 36rem) {
    .roomy,
    .avatars:not(:last-child),
    .many .faces {
      display: none;
    }
    .many .count {
      display: contents;
    }
  }
  /* The DM's buttons take all of a phone's width. */
  @container (max-width: 30rem) {
    .dm {
      --button: 9.6cqw;
      gap: var(--space-1);
    }
    .crowded {
      --button: 8.4cqw;
    }
    .dm > :global(*) {
      gap: 0;
    }
    .dm > :global(* > :is(.square, button[aria-label])) {
      width: var(--button);
      padding: 0;
    }
    .dm .names {
      width: 0;
      padding: 0;
    }
  }
</style>
