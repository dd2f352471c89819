<script lang="ts">
  import type { WallKind } from '../protocol/generated';
  import { allKinds, wallKinds } from './wall-kinds';

  interface Props {
    /** Absent for walls of several kinds. */
    kind?: WallKind;
    kinds?: WallKind[];
    onpick: (kind: WallKind) => unknown;
  }
  let { kind, kinds = allKinds, onpick }: Props = $props();
</script>

<div class="stack tight">
  <div class="kinds" role="group" aria-label="Kinds of wall">
    {#each kinds as each (each)}
      {@const { label, color, dashes } = wallKinds[each]}
      <button aria-pressed={each === kind} onclick={() => onpick(each)}>
        <svg width="32" height="4" aria-hidden="true">
          <path d="M0 2h32" stroke={color} stroke-width="3" stroke-dasharray={dashes} />
        </svg>
        {label}
      </button>
    {/each}
  </div>
  <p class="hint">{kind ? wallKinds[kind].effect : 'These are of several kinds.'}</p>
</div>

<style>
  .kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
  }
  button {
    justify-content: start;
    border-color: var(--line);
  }
  svg {
    flex: none;
  }
</style>
