<!-- @component A scene without a map: a picture, and the portraits of those who are there. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { dropTarget } from '../library/gestures';
  import { imageUrl } from '../net/api';

  import { minus, type Spot } from '../protocol/geometry';

  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import Actor from './Actor.svelte';
  import { castOf, portraitSize } from './cast';
  import Direction from './Direction.svelte';
  import Welcome from './Welcome.svelte';

  const desk = useDesk();
  const { address, camera, store, toolbox } = desk;

  let surface: HTMLElement;
  let room = $state.raw<DOMRectReadOnly>();
  const directionPixels = 52;

  const cast = $derived(castOf(store.view));
  const backdrop = $derived(store.sceneInfo?.backdrop);
  const isNewTable = $derived(Object.keys(store.view.scenes).length === 1 && !backdrop);
  const lengths = $derived(cast.map(({ creatures }) => creatures.length));
  const height = $derived((room?.height ?? 0) - (store.isDm ? directionPixels : 0));
  const size = $derived(portraitSize(lengths, room?.width ?? 0, height));

  // A tool from the last scene has no map to work on.
  $effect(() => untrack(() => toolbox.take('select')));

  /** A menu is placed by a spot, so the camera still stands for the window. */
  const spotAt = (pixel: Spot) => camera.spotAt(minus(pixel, surface.getBoundingClientRect()));
</script>

<div
  class={['stage', { pictured: backdrop }]}
  bind:this={surface}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {...dropTarget(desk)}
>
  {#if backdrop}<img src={imageUrl(address, backdrop)} alt="" />{/if}
  <div
    class={['boards', { railed: store.isDm }]}
    role="group"
    aria-label="Stage"
    bind:contentRect={room}
  >
    {#each cast as { label, creatures } (label)}
      <div class="side" role="group" aria-label={label}>
        <h2 class="overline">{label}</h2>
        <ul>
          {#each creatures as creature (creature)}
            <Actor
              {creature}
              {size}
              onmenu={(pixel) =>
                (desk.menu = { at: spotAt(pixel), thing: { kind: 'token', handle: creature } })}
            />
          {/each}
        </ul>
      </div>
    {:else}
      {#if store.isDm && isNewTable}
        <Welcome />
      {:else if !backdrop}
        <Empty icon="theater" title="The stage is empty">
          <p>
            {store.isDm
              ? 'Bring the party here, or add creatures from the library.'
              : 'The DM is setting the scene.'}
          </p>
        </Empty>
      {/if}
    {/each}
    {#if store.isDm && (cast.length > 0 || !isNewTable)}<Direction />{/if}
  </div>
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    background:
      radial-gradient(70% 55% at 50% 100%, #f0ab4f1c, transparent),
      radial-gradient(60% 70% at 50% 0, #ede9e20f, transparent), var(--page);
    user-select: none;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  /* Clear of the bars that float over the window's edges. */
  .boards {
    position: absolute;
    inset: 0;
    padding: 4.25rem 4rem 7.5rem;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: var(--space-3);
    overflow-y: auto;
  }
  :global(main:has([aria-label='Turn order'])) .boards {
    padding-top: 8.5rem;
  }
  .pictured .boards {
    justify-content: safe end;
  }
  .side {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
  }
  .pictured h2 {
    padding: 2px var(--space-2);
    border-radius: 1rem;
    background: #0f0e11d9;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  @container (width < 34rem) {
    .boards {
      padding-inline: var(--space-2);
      padding-bottom: 10rem;
    }
    .railed {
      padding-left: 4rem;
    }
    /* The DM's turn order takes two rows. */
    :global(main:has([aria-label='Turn order'])) .railed {
      padding-top: 11.5rem;
    }
  }
</style>
