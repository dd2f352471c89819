<!-- @component The rulers and pings, over all else on the map. -->
<script lang="ts">
  import { drawnSquare } from '../map/camera.svelte';
  import { standingAt } from '../map/pieces/drawing';
  import { clamp, spotOf, type Spot } from '../protocol/geometry';
  import { useDesk } from '../table/desk.svelte';
  import Ruler from './Ruler.svelte';

  const { board, camera, store, toolbox } = useDesk();
  const { measuring } = toolbox;
  const edgePixels = 72;

  /** A ping beyond the window shows at its edge, with an arrow. */
  function placing(at: Spot): { at: Spot; degrees?: number } {
    const { x, y } = camera.pixelOf(at);
    if (x === clamp(x, 0, camera.width) && y === clamp(y, 0, camera.height)) return { at };
    const edge = {
      x: clamp(x, edgePixels, camera.width - edgePixels),
      y: clamp(y, 1.5 * edgePixels, camera.height - 2.5 * edgePixels),
    };
    const degrees = (Math.atan2(y - edge.y, x - edge.x) * 180) / Math.PI;
    return { at: camera.spotAt(edge), degrees };
  }
</script>

{#each board.signals.rulers as { from, ruler: { points, lengths } } (from)}
  <Ruler points={points.map(spotOf)} {lengths} maker={store.view.seats[from]?.name} />
{/each}
{#if measuring.points.length > 0}
  <Ruler points={measuring.points} lengths={measuring.lengths} secret={!measuring.shown} />
{/if}
{#each board.signals.pings as ping (ping)}
  {@const { name, role } = store.view.seats[ping.from] ?? {}}
  {@const { at, degrees } = placing(ping.at)}
  <g
    class={{ dm: role === 'dm' }}
    role="img"
    aria-label="{name} points here"
    style:transform="{standingAt(at)} scale({drawnSquare / camera.scale})"
  >
    {#each [0, 1, 2] as ring (ring)}
      <circle class="ring" r="46" style:animation-delay="{ring * 280}ms" />
    {/each}
    <circle class="halo" r="16" />
    {#if degrees === undefined}
      <circle class="dot" r="6" />
    {:else}
      <path class="dot" d="M11 0-7 8-3 0-7-8z" transform="rotate({degrees})" />
    {/if}
    <text y="-30" font-size="13">{name}</text>
  </g>
{/each}

<style>
  g {
    color: var(--earshot);
  }
  .dm {
    color: var(--accent);
  }
  .halo,
  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
  }
  .halo {
    fill: #0006;
  }
  .dot {
    fill: currentColor;
  }
  .ring {
    opacity: 0;
    animation: ring 1.1s ease-out 2;
  }
  @keyframes ring {
    from {
      scale: 0.3;
      opacity: 1;
    }
  }
</style>
