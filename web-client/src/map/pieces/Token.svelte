<script lang="ts">
  import Glyph from '../../icons/Glyph.svelte';
  import { tokenGlyph, type GlyphName } from '../../icons/names';
  import type { Handle, Place, Token } from '../../protocol/generated';
  import { centreOf } from '../../protocol/geometry';
  import { useDesk } from '../../table/desk.svelte';
  import Caption from './Caption.svelte';
  import Piece from './Piece.svelte';
  import Pips from './Pips.svelte';

  let { handle, token, place }: { handle: Handle; token: Token; place: Place } = $props();

  const { board } = useDesk();
  const shrunk: Record<string, number> = { tiny: 0.62, small: 0.86 };
  const radius = $derived((place.span * 50 - 7) * (shrunk[token.size] ?? 1));
  const selected = $derived(board.selectedTokens.includes(handle));

  const states = $derived.by(() => {
    const all: [holds: unknown, word: string, glyph: GlyphName][] = [
      [token.sheet?.veiled, 'veiled', 'sight-disabled'],
      [token.sheet?.hiding !== undefined, 'hiding', 'domino-mask'],
      [token.sheet?.light, 'carrying a light', 'flame'],
    ];
    return all.filter(([holds]) => holds).map(([, word, glyph]) => ({ word, glyph }));
  });

  function onpress({ shiftKey }: KeyboardEvent) {
    if (!token.sheet) return;
    if (shiftKey) board.toggleSelected(handle);
    else board.select([handle]);
  }
</script>

<Piece
  thing={{ kind: 'token', handle }}
  at={centreOf(place)}
  label={[token.name, token.side, ...states.map(({ word }) => word)].join(', ')}
  {onpress}
>
  {#if selected}<circle class="selection" r={radius + 9} />{/if}
  <g
    class={{ faded: token.sheet?.veiled || token.out_of_sight }}
    style:--side="var(--side-{token.side})"
  >
    <circle class="shadow" r={radius + 4} cy="3" />
    <circle class="disc {token.side}" r={radius} />
    <g class="face"><Glyph name={tokenGlyph(token.icon)} size={radius * 1.3} /></g>
  </g>
  {#each states as { glyph }, index (glyph)}
    <g class="badge" transform="translate({radius * 0.85} {radius * 0.62 - index * 28})">
      <circle r="15" />
      <Glyph name={glyph} size={20} />
    </g>
  {/each}
  {#snippet notes()}
    {#if token.noticed_by}<Pips noticedBy={token.noticed_by} y={-radius - 10} />{/if}
    <Caption name={token.name} elevation={place.elevation} below={radius} />
  {/snippet}
</Piece>

<style>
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
  .face {
    color: #f4ede0;
  }
  .faded {
    opacity: 0.5;
  }
  .selection {
    fill: #f0ab4f30;
    stroke: var(--accent);
    stroke-width: 4;
  }
  .badge {
    color: var(--accent);
  }
  .badge circle {
    fill: var(--surface);
    stroke: var(--line-strong);
    stroke-width: 2;
  }
</style>
