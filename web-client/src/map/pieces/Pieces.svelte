<!-- @component All that stands on the ground. It is SVG, so it is crisp, and keys can reach it. -->
<script lang="ts">
  import Drawings from '../../drawings/Drawings.svelte';
  import AimMarks from '../../fight/AimMarks.svelte';
  import FloatingNumbers from '../../fight/FloatingNumbers.svelte';
  import { isDead } from '../../fight/turns';
  import Zones from '../../fight/Zones.svelte';
  import Fixtures from '../../fixtures/Fixtures.svelte';
  import { numbered } from '../../protocol/collections';
  import type { CoverLine, Forecast } from '../../protocol/generated';
  import { centreOf, spotOf } from '../../protocol/geometry';
  import Signals from '../../signals/Signals.svelte';
  import { steadied } from '../../store/steady';
  import { useDesk } from '../../table/desk.svelte';
  import { aliasOf, nameOf } from '../../table/naming';
  import { gripsOn } from '../../tools/grips';
  import { drawnSquare } from '../camera.svelte';
  import { Fog } from '../ground/fog';
  import Area from './Area.svelte';
  import Auras from './Auras.svelte';
  import { underBanner } from './banner';
  import Caption from './Caption.svelte';
  import Door from './Door.svelte';
  import { standingAt, through } from './drawing';
  import EarshotShade from './EarshotShade.svelte';
  import FogShade from './FogShade.svelte';
  import Grips from './Grips.svelte';
  import Grounds from './Grounds.svelte';
  import HidingShade from './HidingShade.svelte';
  import Light from './Light.svelte';
  import Marker from './Marker.svelte';
  import NoiseShade from './NoiseShade.svelte';
  import Sketch from './Sketch.svelte';
  import { standingsOf, type Standing } from './standings';
  import Stirrings from './Stirrings.svelte';
  import Token from './Token.svelte';

  let { coverLines, forecast }: { coverLines: CoverLine[]; forecast?: Forecast } = $props();

  const { board, camera, store, toolbox } = useDesk();
  const view = $derived(board.banner ? underBanner(store.playback.view) : store.playback.view);
  // Each is the same object until a beat changes it, so its list is not made anew.
  const { areas, doors, lights, markers } = $derived(view);
  const { sight, explored } = $derived(store.playback.view);
  const fog = $derived(new Fog({ sight, explored }));
  const origin = $derived(camera.pixelOf({ x: 0, y: 0 }));
  const steady = steadied(({ handle }: Standing) => handle);
  const standings = $derived(steady(standingsOf(view, store.view, camera.scale)));
  /** Under the shade, a picture is too dark to trace walls on. */
  const shadesFog = $derived(
    toolbox.name === 'fog' || (store.isSimple && toolbox.name !== 'build'),
  );
  /** A token that goes without its name has it while it is pointed at, above all the others. */
  const named = $derived(
    standings.find(({ handle, token, crowded }) => {
      return handle === board.hovered?.handle && (crowded || isDead(token));
    }),
  );
</script>

<svg role="group" aria-label="Map">
  <g class="world" transform="translate({origin.x} {origin.y}) scale({camera.scale / drawnSquare})">
    <Grounds />
    <Fixtures {fog} />
    {#if store.isDm && store.sceneInfo && shadesFog}
      <FogShade size={store.sceneInfo.size} />
    {/if}
    {#if board.earshot}<EarshotShade earshot={board.earshot} />{/if}
    {#if board.hider !== undefined && board.shading === 'hiding-places'}
      <HidingShade creature={board.hider} />
    {:else if board.hider !== undefined && board.shading === 'noise'}
      <NoiseShade creature={board.hider} />
    {/if}
    <Zones />
    <Drawings />
    {#if board.isTactical}<Auras />{/if}
    <Stirrings />
    {#each numbered(areas) as [handle, area] (handle)}
      <Area {handle} {area} />
    {/each}
    {#each numbered(lights) as [handle, info] (handle)}
      <Light {handle} {info} />
    {/each}
    {#each coverLines as { from, to, stopped }, index (index)}
      {@const points = through(spotOf(from), spotOf(to))}
      <polyline class="cover backing" {points} />
      <polyline class={['cover', { stopped }]} {points} />
    {/each}
    {#if toolbox.aiming}<AimMarks aiming={toolbox.aiming} {forecast} />{/if}
    {#each numbered(markers) as [handle, marker] (handle)}
      <Marker {handle} {marker} />
    {/each}
    {#each standings as standing (standing.handle)}
      <Token {standing} />
    {/each}
    {#each numbered(doors) as [handle, door] (handle)}
      <Door {handle} {door} {fog} />
    {/each}
    {#if board.form === 'overview' && store.scene !== undefined}
      {@const { scene } = store}
      {#await import('./Journey.svelte') then { default: Journey }}
        {#key scene}<Journey {scene} />{/key}
      {/await}
    {/if}
    {#if toolbox.name === 'build'}
      {#await import('../../editor/EditorLayer.svelte') then { default: EditorLayer }}
        <EditorLayer />
      {/await}
    {/if}
    {#if named}
      {@const { token, place } = named}
      <g style:transform={standingAt(centreOf(place))} aria-hidden="true">
        <Caption
          name={nameOf(token)}
          alias={aliasOf(token)}
          elevation={0}
          below={place.span * 50}
        />
      </g>
    {/if}
    {#if board.sketch}
      <Sketch sketch={board.sketch} />
    {:else if toolbox.name === 'select'}
      <Grips grips={gripsOn(board)} />
    {/if}
    <Signals />
    {#key store.viewingAs}<FloatingNumbers />{/key}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  svg :global(text) {
    fill: var(--text);
    stroke: #000d;
    stroke-width: 0.28em;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .cover {
    stroke: var(--good);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .backing {
    stroke: #0007;
    stroke-width: 3.5;
  }
  .stopped {
    stroke: var(--danger);
    stroke-dasharray: 5 4;
  }
</style>
