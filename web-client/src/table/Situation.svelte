<!-- @component Says why the map or the game stands as it does: a pause, fog, or borrowed eyes. -->
<script lang="ts">
  import { conditionsOf } from '../fight/turns';
  import Icon from '../icons/Icon.svelte';
  import Banner from '../widgets/Banner.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { session, store, toolbox } = desk;
  const downed = ['unconscious', 'dead', 'petrified'];

  const own = $derived(Object.values(store.view.tokens).filter(({ sheet }) => sheet));
  const { seat = 0 } = $derived(store);
  const self = $derived(store.view.seats[seat]);
  const watches = $derived(
    self?.role === 'player' &&
      !store.isStage &&
      store.sceneInfo &&
      store.view.table.options['watch-when-down'] &&
      own.every((token) => conditionsOf(token).some((id) => downed.includes(id))),
  );
  const allFog = $derived(
    store.isSimple &&
      !store.isStage &&
      !Object.values(store.view.explored).some((cells) => /[^.]/.test(cells)),
  );

  function takeFogTool() {
    toolbox.drafts.fog.reveal = true;
    desk.take('fog');
  }
</script>

<div class="stack tight" role="status" aria-label="Situation">
  {#if store.view.table.paused && store.isDm}
    <Banner icon="pause" tone="accent" title="Paused" text="Players cannot move or act.">
      <button class="primary" onclick={() => session.send({ type: 'set-pause', paused: false })}>
        <Icon name="play" />Resume
      </button>
    </Banner>
  {:else if store.view.table.paused}
    <Banner icon="pause" tone="accent" title="Paused" text="Nobody moves until the DM resumes." />
  {/if}

  {#if allFog && !store.isDm}
    <Banner
      icon="cloud"
      title="The mists have yet to part"
      text="The map appears as your DM reveals it."
    />
  {:else if allFog && toolbox.name === 'select'}
    <Banner
      icon="cloud"
      title="All of this map is under fog"
      text="Players see only what you reveal."
    >
      <button class="primary" onclick={takeFogTool}><Icon name="brush" />Reveal some</button>
    </Banner>
  {/if}

  {#if self?.away}
    <Banner icon="moon" tone="accent" title="You are away" text="Your character is kept for you.">
      {#if !store.onlyWatches}
        <button class="primary" onclick={() => session.send({ type: 'come-back', seat })}
          >I’m back</button
        >
      {/if}
    </Banner>
  {:else if watches}
    <Banner
      icon="users"
      title="You are watching with the party"
      text={own.length > 0
        ? 'You see what they see while you are down.'
        : 'You see what they see until you have a character.'}
    />
  {/if}
</div>

<style>
  div {
    justify-items: center;
  }
</style>
