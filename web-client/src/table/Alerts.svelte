<!-- @component Tells the DM of the latest alert since the page opened. The log keeps them all. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { lastKey, numbered } from '../protocol/collections';
  import Banner from '../widgets/Banner.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { useDesk } from './desk.svelte';

  const desk = useDesk();
  const { session, store } = desk;
  const shownMs = 30_000;

  let lastDismissed = $state(lastKey(store.view.log));
  const alerts = $derived(
    numbered(store.view.log).flatMap(([number, { event, struck }]) => {
      return event.type === 'alert' && !struck && number > lastDismissed
        ? [{ number, ...event }]
        : [];
    }),
  );
  const latest = $derived(alerts.at(-1));
  const latestNumber = $derived(latest?.number);
  const paused = $derived(store.view.table.paused);
  const dismiss = () => (lastDismissed = latestNumber ?? lastDismissed);

  // While the table is paused, it stays to say why, and it goes when play resumes.
  $effect(() => {
    if (!paused) untrack(dismiss);
  });
  $effect(() => {
    if (latestNumber === undefined || paused) return;
    const timer = setTimeout(dismiss, shownMs);
    return () => clearTimeout(timer);
  });
</script>

<div role="group" aria-live="assertive" aria-label="Alerts">
  {#if latest}
    {@const { text, enemies } = latest}
    <Banner
      icon="siren"
      tone="alarm"
      title={text}
      text={alerts.length > 1 ? `The log has ${alerts.length - 1} more.` : undefined}
    >
      {#if enemies.some((enemy) => store.view.tokens[enemy]?.place)}
        <button class="quiet" onclick={() => desk.pickOut(enemies)}>Show</button>
      {/if}
      {#if !paused}
        <button class="primary" onclick={() => session.send({ type: 'set-pause', paused: true })}>
          <Icon name="pause" />Pause
        </button>
      {/if}
      <IconButton icon="x" label="Dismiss the alert" onclick={dismiss} />
    </Banner>
  {/if}
</div>
