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
    /** It is taking a step, and is not put down at once. */
    glides?: boolean;
    onpress?: (event: KeyboardEvent) => void;
    children: Snippet;
    /** What goes about with it and is no part of the button. */
    notes?: Snippet;
  }
  let { thing, at, label, glides, onpress, children, notes }: Props = $props();

  const desk = useDesk();

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && ['aim', 'ruler', 'ping'].includes(desk.toolbox.name))
      desk.toolbox.click(at);
    else if (event.key === 'Enter') onpress?.(event);
    else if (event.key === 'ContextMenu' || event.key === 'F10') desk.menu = { at, thing };
    else return;
    event.preventDefault();
  }

  function onfocus() {
    if (desk.toolbox.aiming) desk.toolbox.aiming.at = at;
    else desk.board.hover(thing);
    desk.camera.reveal(at);
  }
</script>

<g
  style:transform={standingAt(at)}
  style:transition={glides ? `transform ${stepMs}ms linear` : undefined}
>
  <g
    role="button"
    tabindex="0"
    aria-label={label}
    {onkeydown}
    {onfocus}
    onblur={() => desk.board.hover(undefined)}
  >
    {@render children()}
  </g>
  {@render notes?.()}
</g>

<style>
  g:focus-visible {
    outline-width: 5px;
    outline-offset: 6px;
  }
</style>
