<!-- @component Puts a thing on the map, and gives the keyboard what the pointer has for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Spot } from '../../protocol/geometry';
  import { stepMs } from '../../store/playback.svelte';
  import { useDesk } from '../../table/desk.svelte';
  import type { Thing } from '../../tools/things';
  import { standingAt } from './drawing';

  interface Props {
    thing: Thing;
    at: Spot;
    label: string;
    onpress?: (event: KeyboardEvent) => void;
    children: Snippet;
  }
  let { thing, at, label, onpress, children }: Props = $props();

  const desk = useDesk();
  const glides = $derived(desk.store.playback.gliding.includes(thing.handle));

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter') onpress?.(event);
    else if (event.key === 'ContextMenu' || event.key === 'F10') desk.menu = { at, thing };
    else return;
    event.preventDefault();
  }

  function onfocus() {
    desk.board.hover(thing);
    desk.camera.reveal(at);
  }
</script>

<g
  role="button"
  tabindex="0"
  aria-label={label}
  style:transform={standingAt(at)}
  style:transition={glides ? `transform ${stepMs}ms linear` : undefined}
  {onkeydown}
  {onfocus}
  onblur={() => desk.board.hover(undefined)}
>
  {@render children()}
</g>

<style>
  g:focus-visible {
    outline-width: 5px;
    outline-offset: 6px;
  }
</style>
