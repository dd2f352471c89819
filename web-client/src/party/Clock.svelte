<!-- @component The table's day and time, under which the DM has the means to move it. -->
<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { useDesk } from '../table/desk.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import { dayOf, isDaytime, timeOf } from './clock';

  const { store } = useDesk();
  const id = $props.id();
  const { minutes } = $derived(store.view.calendar);
  let button = $state<HTMLElement>();
  /** Where the button was as its popover opened. */
  let under = $state.raw<DOMRect>();

  function onbeforetoggle({ newState }: ToggleEvent) {
    under = newState === 'open' ? button?.getBoundingClientRect() : undefined;
  }
</script>

{#snippet face()}
  <Icon name={isDaytime(minutes) ? 'sun' : 'moon'} />
  <span class="words"
    >Day {dayOf(minutes)}<span class="comma">,</span> <b>{timeOf(minutes)}</b></span
  >
{/snippet}

<div class="floating row clock">
  {#if store.isDm}
    <button class="quiet face" title="Let time pass" popovertarget={id} bind:this={button}>
      {@render face()}
    </button>
    <div
      {id}
      class="floating"
      popover="auto"
      role="dialog"
      aria-label="Time"
      style:--left="{under?.left}px"
      style:top="{under?.bottom}px"
      {onbeforetoggle}
    >
      {#if under}<Lazy load={() => import('./TimeControls.svelte')} />{/if}
    </div>
  {:else}
    <p class="row face" role="timer" aria-label="Clock">{@render face()}</p>
  {/if}
</div>

<style>
  .clock {
    flex: none;
  }
  .face {
    padding: 0 var(--space-2);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
    white-space: nowrap;
  }
  b {
    color: var(--text);
    font-weight: 500;
    font-variant-numeric: tabular-nums;
  }
  [popover] {
    --width: min(23.5rem, 100vw - 2 * var(--space-3));
    left: min(var(--left), 100vw - var(--width) - var(--space-3));
    width: var(--width);
    max-height: calc(100dvh - 6rem);
    margin: var(--space-3) 0 0;
    padding: var(--space-4);
    color: inherit;
  }
  @container (max-width: 44rem) {
    .face {
      padding: 0 0.375rem;
      font-size: var(--text-tiny);
      line-height: 1.2;
      text-align: center;
    }
    button.face > :global(:first-child),
    .comma {
      display: none;
    }
    b {
      display: block;
    }
  }
</style>
