<script lang="ts">
  import HealthBar from '../../fight/HealthBar.svelte';
  import { pairName } from '../../fight/riding';
  import Glyph from '../../icons/Glyph.svelte';
  import { isImage } from '../../net/api';
  import { centreOf, clamp, heading, minus } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import { aliasOf, commonName, nameOf } from '../../table/naming';
  import Caption from './Caption.svelte';
  import Face from './Face.svelte';
  import Piece from './Piece.svelte';
  import Pips from './Pips.svelte';
  import type { Standing } from './standings';
  import { statesOf } from './states';

  let { standing }: { standing: Standing } = $props();
  const { handle, token, place, conditions, crowded, hasTurn, saddle, mount, rider, pips } =
    $derived(standing);

  const { board, store } = useDesk();
  const shrunk: Record<string, number> = { tiny: 0.62, small: 0.86 };
  /** A rider is drawn as a Medium token, and scaled to sit on its mount. */
  const radius = $derived(saddle ? 43 : (place.span * 50 - 7) * (shrunk[token.size] ?? 1));
  const selected = $derived(board.selectedTokens.includes(handle));
  const glides = $derived(store.playback.glides(handle));

  const object = $derived(token.object);
  const name = $derived(nameOf(token));
  const alias = $derived(aliasOf(token));
  const copyNumber = $derived(name.slice(commonName(name).length).trim());
  const states = $derived(statesOf(token, conditions));
  const holds = (word: string) => states.some((state) => state.word === word);
  const health = $derived(holds('dead') ? undefined : token.health);
  const label = $derived(
    [
      name,
      object ? 'object' : token.side,
      saddle && (mount ? `riding ${nameOf(mount)}` : 'mounted'),
      ...states.map(({ word, level }) => (level ? `${word} ${level}` : word)),
      health,
    ]
      .concat(alias && `shown as ${alias}`)
      .filter(Boolean)
      .join(', '),
  );
  /** As many as fit round the ring, from its lower right, past the pips, to its lower left. */
  const badgeDegrees = [125, 80, 235, 280];

  /** A peeking creature leans a little way towards its square. */
  const lean = $derived.by(() => {
    if (!token.peeking) return undefined;
    const { x, y } = minus(token.peeking, place.at);
    const part = (along: number) => `${30 * (along - clamp(along, 0, place.span - 1))}px`;
    return `${part(x)} ${part(y)}`;
  });

  function onpress({ shiftKey }: KeyboardEvent) {
    if (!token.sheet) return;
    if (shiftKey) board.toggleSelected(handle);
    else board.select([handle]);
  }
</script>

<Piece
  thing={{ kind: 'token', handle }}
  at={saddle?.at ?? centreOf(place)}
  {label}
  {glides}
  {onpress}
>
  <g class="body" style:translate={lean} style:scale={saddle?.width}>
    {#if hasTurn && !selected}<circle class="turn" r={radius + 11} pathLength="16" />{/if}
    {#if selected}<circle class={['selection', { acting: hasTurn }]} r={radius + 9} />{/if}
    <g
      class={{
        faded: holds('veiled') || holds('invisible') || token.out_of_sight,
        hiding: holds('hiding'),
        dead: holds('dead'),
      }}
      style:--side="var(--side-{token.side})"
    >
      {#if object}
        <rect
          class="plinth"
          x={-radius}
          y={-radius}
          width={2 * radius}
          height={2 * radius}
          rx="14"
        />
      {:else}
        <circle class="shadow" r={radius + 4} cy="3" />
        <circle class="disc {token.side}" r={radius} />
      {/if}
      <g class={['face', { ridden: rider && !isImage(token.icon) }]} style:--shift="{radius / 5}px"
        ><Face icon={token.icon} {radius} {object} /></g
      >
    </g>
    {#if health}<HealthBar {token} {radius} />{/if}
    {#each badgeDegrees.slice(0, states.length) as degrees, index (degrees)}
      {@const { x, y } = heading(degrees)}
      {@const more = index === badgeDegrees.length - 1 && states.length > badgeDegrees.length}
      <g class="badge" transform="translate({x * (radius + 3)} {y * (radius + 3)})">
        <circle r="17" />
        {#if more}
          <text font-size="19">+{states.length - index}</text>
        {:else}
          <Glyph name={states[index]?.glyph ?? 'aura'} size={24} />
          {#if states[index]?.level}
            <g class="level" transform="translate(13 -13)"
              ><circle r="12" /><text>{states[index].level}</text></g
            >
          {/if}
        {/if}
      </g>
    {/each}
  </g>
  {#snippet notes()}
    <Pips {pips} y={saddle ? -8 - radius * saddle.width : 4 - radius} small={crowded} />
    {#if mount}
      <!-- The pair has one caption, under the mount. -->
    {:else if crowded || holds('dead')}
      <Caption elevation={place.elevation} below={radius} />
    {:else}
      <Caption
        name={rider ? pairName(rider, token) : name}
        {alias}
        elevation={place.elevation}
        below={radius}
      />
    {/if}
    {#if crowded && copyNumber}
      <text x={-radius * 0.7} y={radius * 0.55} font-size="32" aria-hidden="true">{copyNumber}</text
      >
    {/if}
  {/snippet}
</Piece>

<style>
  .body {
    transition: translate 160ms ease-out;
  }
  .shadow {
    fill: #0008;
  }
  .disc {
    fill: color-mix(in srgb, var(--side) 20%, #121114);
    stroke: var(--side);
    stroke-width: 6;
  }
  /* The ring's line tells the sides apart without their colours. */
  .enemy {
    stroke-dasharray: 17 3;
  }
  .neutral {
    stroke-width: 3;
  }
  .ally {
    stroke-dasharray: 50 5;
  }
  .plinth {
    fill: #3a3733;
    stroke: #15120f;
    stroke-width: 5;
  }
  .face {
    color: #f4ede0;
  }
  /* Its icon makes room for the rider. */
  .ridden {
    translate: calc(-1 * var(--shift)) var(--shift);
    scale: 0.78;
  }
  .hiding .face {
    opacity: 0.45;
  }
  .dead {
    filter: grayscale(1) brightness(0.7);
    opacity: 0.6;
  }
  .faded {
    opacity: 0.5;
  }
  .turn {
    fill: none;
    stroke: var(--text);
    stroke-width: 4;
    stroke-dasharray: 0.01 0.49;
    stroke-linecap: round;
    filter: drop-shadow(0 0 2px black);
  }
  .selection {
    fill: #f0ab4f30;
    stroke: var(--accent);
    stroke-width: 4;
  }
  .acting {
    stroke: var(--text);
  }
  .badge {
    color: var(--accent);
  }
  .badge circle {
    fill: var(--surface);
    stroke: var(--line-strong);
    stroke-width: 2;
  }
  .level circle {
    fill: var(--accent);
    stroke: var(--surface);
  }
  .level text {
    fill: var(--on-accent);
    stroke: none;
    font-size: 19px;
    font-weight: 700;
  }
</style>
