<!-- @component Chooses what an action is taken on, such as which weapon to draw. -->
<script lang="ts">
  import type { Handle, Offer } from '../protocol/generated';
  import { useDesk } from '../table/desk.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import type { Plan } from './aiming.svelte';
  import { takeOffer } from './taking';

  interface Props {
    creatures: Handle[];
    offer: Offer;
    plan: Plan;
    onclose: () => void;
  }
  let { creatures, offer, plan, onclose }: Props = $props();

  const desk = useDesk();

  function choose(choice: string) {
    void takeOffer(desk, creatures, offer, { ...plan, choice });
    onclose();
  }
</script>

<Dialog title={offer.label} {onclose}>
  <p class="hint">{offer.hint}</p>
  <div class="stack tight">
    {#each offer.choices ?? [] as { id, label }, index (index)}
      <button onclick={() => choose(id)}>{label}</button>
    {/each}
  </div>
</Dialog>

<style>
  button {
    justify-content: start;
    padding-block: var(--space-2);
    text-align: left;
  }
</style>
