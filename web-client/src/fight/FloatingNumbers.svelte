<!-- @component Hit points lost and regained, which rise from a token as their line arrives. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { drawnSquare } from '../map/camera.svelte';
  import { standingAt } from '../map/pieces/drawing';
  import { lastKey, numbered } from '../protocol/collections';
  import type { View } from '../protocol/generated';
  import { centreOf, covers, same, type Spot } from '../protocol/geometry';
  import { signed } from '../sheet/words';
  import { useDesk } from '../table/desk.svelte';
  import { placedTokens } from '../tools/things';

  interface Rising {
    at: Spot;
    change: number;
  }

  const { camera, store } = useDesk();
  const shownMs = 2200;
  const fontSize = $derived((24 * drawnSquare) / camera.scale);
  let rising = $state.raw<Rising[]>([]);
  let lastLine = lastKey(store.playback.view.log);

  /** One for each token. The log tells of other scenes too, where no token here will stand. */
  function newsOf(view: View): Rising[] {
    const news: Rising[] = [];
    for (const [number, { event }] of numbered(view.log)) {
      if (number <= lastLine) continue;
      lastLine = number;
      for (const { at: square, hit_points } of event.type === 'account' ? event.facts : []) {
        const hit = square && placedTokens(view).findLast(({ place }) => covers(place, square));
        if (!hit || !hit_points) continue;
        const at = centreOf(hit.place);
        const earlier = news.find((each) => same(each.at, at));
        if (earlier) earlier.change += hit_points;
        else news.push({ at, change: hit_points });
      }
    }
    return news;
  }

  $effect(() => {
    const news = newsOf(store.playback.view);
    if (news.length === 0) return;
    rising = [...untrack(() => rising), ...news];
    setTimeout(() => (rising = rising.filter((each) => !news.includes(each))), shownMs);
  });
</script>

{#each rising as each (each)}
  {@const { at, change } = each}
  <g class="rising" style:transform={standingAt(at)} aria-hidden="true">
    <text
      class={{ healed: change > 0 }}
      font-size={fontSize}
      style:animation-duration="{shownMs}ms"
    >
      {signed(change)}
    </text>
  </g>
{/each}

<style>
  g.rising text {
    fill: var(--danger);
    font-weight: 800;
    translate: 0 -40px;
    animation: rise ease-out both;
  }
  g.rising .healed {
    fill: var(--good);
  }
  @keyframes rise {
    0% {
      scale: 0.4;
      translate: 0 0;
    }
    10% {
      scale: 1.15;
    }
    75% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      translate: 0 -100px;
    }
  }
</style>
