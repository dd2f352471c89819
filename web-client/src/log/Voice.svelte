<!-- @component While speech is typed: who says it, in what language, and how far it will carry. -->
<script lang="ts">
  import type { Handle, Volume } from '../protocol/generated';
  import { idOf, spelledOut } from '../protocol/words';
  import { useDesk } from '../table/desk.svelte';
  import Field from '../widgets/Field.svelte';

  interface Props {
    speaker: Handle;
    volume: Volume;
    language: string;
    onlanguage: (language: string) => void;
  }
  let { speaker, volume, language, onlanguage }: Props = $props();

  const { board, session, store } = useDesk();
  const token = $derived(store.view.tokens[speaker]);
  const known = $derived(token?.sheet?.languages ?? []);
  const label = $derived(`${token?.name} speaks in`);

  $effect(() => {
    void store.view;
    let wanted = true;
    void session.connection
      .find({ type: 'find-earshot', creature: speaker, volume })
      .then((found) => {
        if (wanted) board.earshot = found?.type === 'earshot' ? found : undefined;
      });
    return () => (wanted = false);
  });

  $effect(() => () => (board.earshot = undefined));
</script>

{#if store.isDm}
  <Field
    {label}
    value={spelledOut(language)}
    suggestions={known.map(spelledOut)}
    onedit={(words) => onlanguage(idOf(words))}
  />
{:else if known.length > 1}
  {@const choices = Object.fromEntries(known.map((id) => [id, spelledOut(id)]))}
  <Field {label} value={language} {choices} onedit={onlanguage} />
{:else if language}
  <p class="hint">{label} {spelledOut(language)}.</p>
{/if}
<p class="hint row">
  <span class="key"></span>The words carry <span class="key voice"></span>Only the voice
</p>

<style>
  .key {
    width: 1rem;
    border-top: 2px solid var(--earshot);
  }
  .voice {
    margin-left: var(--space-2);
    border-top-style: dotted;
  }
</style>
