<!-- @component One turn of the order. A click selects all who share it. -->
<script lang="ts">
  import Glyph from '../icons/Glyph.svelte';
  import Portrait from '../icons/Portrait.svelte';
  import type { Rank } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import { commonName, nameOf } from '../table/naming';
  import { healthOf } from './health';
  import { figureOf, mountOf, pairName, withoutMounts } from './riding';

  let { rank }: { rank: Rank } = $props();

  const desk = useDesk();
  const { camera, store, toolbox } = desk;

  const { initiative, current } = $derived(rank);
  const creatures = $derived(withoutMounts(store.view, rank.creatures));
  const first = $derived(creatures.find((each) => store.view.tokens[each]) ?? creatures[0] ?? 0);
  const token = $derived(store.view.tokens[first]);
  const mount = $derived.by(() => {
    const handle = mountOf(store.view, first);
    return handle !== undefined && rank.creatures.includes(handle)
      ? store.view.tokens[handle]
      : undefined;
  });
  const name = $derived.by(() => {
    const own = token ? nameOf(token) : (store.view.markers[first]?.name ?? 'Something unseen');
    if (creatures.length > 1) return commonName(own);
    return token && mount ? pairName(token, mount) : own;
  });
  const title = $derived(creatures.length > 1 ? `${name} ×${creatures.length}` : name);
  const label = $derived(initiative === undefined ? title : `${title}, initiative ${initiative}`);
  const health = $derived(token && creatures.length === 1 ? healthOf(token) : undefined);

  function show() {
    const at = figureOf(store.view, first)?.at;
    if (at && toolbox.aiming?.namesTargets && creatures.length === 1) toolbox.click(at);
    else if (token?.sheet) desk.pickOut(creatures.filter((each) => store.view.tokens[each]?.sheet));
    else if (at) camera.reveal(at, 1);
  }

  function oncontextmenu(event: MouseEvent) {
    event.preventDefault();
    desk.menu = {
      at: camera.spotAt(event),
      thing: { kind: token ? 'token' : 'marker', handle: first },
    };
  }

  function keepInView(item: HTMLElement) {
    if (current) item.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
</script>

<li aria-current={current} {@attach keepInView}>
  <button class="quiet" aria-label={label} title={label} onclick={show} {oncontextmenu}>
    {#if mount}<span class="mount"><Portrait icon={mount.icon} side={mount.side} size={26} /></span
      >{/if}
    <span class="face">
      {#if token}
        <Portrait icon={token.icon} side={token.side} object={token.object} size={34} />
      {:else}
        <svg viewBox="-50 -50 100 100" width="34" height="34" aria-hidden="true">
          <circle r="46" /><Glyph name="sound-waves" size={56} />
        </svg>
      {/if}
      {#if creatures.length > 1}<b data-count={creatures.length}></b>{/if}
      {#if health && health.part < 1}
        <i style:--part="{health.part * 100}%" style:--tone={health.tone}></i>
      {/if}
    </span>
    {#if current}
      <span class="name">
        <strong class="clipped">{title}</strong>
        {#if initiative !== undefined}<span class="hint">Initiative {initiative}</span>{/if}
      </span>
    {/if}
  </button>
</li>

<style>
  li {
    flex: none;
  }
  button {
    padding: var(--space-1);
  }
  [aria-current='true'] button.quiet {
    padding-right: var(--space-2);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .face {
    position: relative;
  }
  .mount {
    align-self: end;
    margin-right: -1.125rem;
  }
  svg {
    display: block;
    color: var(--accent);
  }
  circle {
    fill: var(--sunken);
    stroke: currentColor;
    stroke-width: 5;
    stroke-dasharray: 13 11;
  }
  b {
    position: absolute;
    inset: auto -0.3rem -0.2rem auto;
    padding: 0 0.2rem;
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
    font-size: 0.625rem;
    white-space: nowrap;
  }
  b::before {
    content: '×' attr(data-count);
  }
  i {
    position: absolute;
    inset: auto 3px -1px;
    height: 5px;
    border: 1px solid var(--sunken);
    border-radius: 3px;
    background: linear-gradient(to right, var(--tone) var(--part), var(--line-strong) 0);
  }
  .name {
    display: grid;
    max-width: 11rem;
    color: var(--text);
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: left;
  }
  .hint {
    font-size: 0.6875rem;
  }
  @container (width >= 26rem) {
    [aria-current='true'] b {
      display: none;
    }
  }
  @container (width < 26rem) {
    .name {
      display: none;
    }
  }
</style>
