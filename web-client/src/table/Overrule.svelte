<script lang="ts">
  import type { Facts, Handle, Overruling } from '../protocol/generated';
  import { awarenesses, coverGrades, obscurements } from '../protocol/words';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';
  import { useDesk } from './desk.svelte';

  interface Props {
    viewer: Handle;
    target: Handle;
    onclose: () => void;
  }
  let { viewer, target, onclose }: Props = $props();

  const { session, store } = useDesk();
  const rows = [
    ['awareness', 'Awareness', awarenesses],
    ['cover', 'Cover', coverGrades],
    ['obscurement', 'Obscurement', obscurements],
    ['audible', 'Hearing', { true: 'Heard', false: 'Not heard' }],
  ] as const;
  const nameOf = (creature: Handle) => store.view.tokens[creature]?.name;
  let facts = $state.raw<Facts>();

  async function look() {
    const found = await session.find({ type: 'look', viewer, target });
    if (found?.type === 'facts') facts = found;
    else onclose();
  }

  async function overrule(overruling: Overruling) {
    if (await session.send({ type: 'overrule', viewer, target, facts: overruling })) await look();
  }

  function choose(fact: keyof Overruling, choice: string) {
    const value = fact === 'audible' ? choice === 'true' : choice;
    return overrule({ ...facts?.overruled, [fact]: choice ? value : undefined });
  }

  $effect(() => void look());
</script>

<Dialog title="How {nameOf(viewer)} perceives {nameOf(target)}" {onclose}>
  <p class="hint">
    What you choose holds for this pair, in this direction, until you undo it here.
  </p>
  {#if facts}
    <div class="pairs">
      {#each rows as [fact, label, words] (fact)}
        {@const now = Object.entries(words).find(([id]) => id === String(facts?.[fact]))?.[1]}
        <div class="stack tight">
          <Field
            {label}
            value={String(facts.overruled?.[fact] ?? '')}
            choices={{ '': 'By the rules', ...words }}
            onedit={(choice) => choose(fact, choice)}
          />
          <p class="hint">{now}: {facts.reasons[fact]}</p>
        </div>
      {/each}
    </div>
    <button onclick={() => overrule({})}>Leave it all to the rules</button>
  {:else}
    <progress aria-label="Asking"></progress>
  {/if}
</Dialog>
