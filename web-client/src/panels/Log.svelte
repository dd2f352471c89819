<script lang="ts">
  import Icon from '../icons/Icon.svelte';
  import { numbered } from '../protocol/collections';
  import { useDesk } from '../table/desk.svelte';
  import Empty from '../widgets/Empty.svelte';
  import LogLine from './LogLine.svelte';

  const { session, store } = useDesk();
  const dice = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'];
  const nearEndPixels = 48;
  const lines = $derived(numbered(store.view.log));
  let text = $state('');
  let following = true;

  function keepAtEnd(list: HTMLElement) {
    if (lines.length > 0 && following) list.scrollTop = list.scrollHeight;
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    following = list.scrollHeight - list.scrollTop - list.clientHeight < nearEndPixels;
  }

  function say(line: string) {
    following = true;
    return session.send({ type: 'chat', text: line });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const typed = text;
    if (!typed.trim()) return;
    text = '';
    if (!(await say(typed))) text ||= typed;
  }
</script>

<!-- Keys must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="lines" role="log" aria-label="Log" tabindex="0" {onscroll} {@attach keepAtEnd}>
  {#each lines as [number, line] (number)}
    <LogLine {line} />
  {:else}
    <Empty icon="dices" title="All is quiet">
      <p>Say something, or roll with <code>/r 2d6+3</code>.</p>
      <p class="hint">
        <code>/gmroll</code> shows a roll only to you and the DM, and <code>/w NAME</code> whispers.
      </p>
    </Empty>
  {/each}
</div>

<form class="stack tight" {onsubmit}>
  <div class="row dice" role="group" aria-label="Roll a die">
    {#each dice as die (die)}
      <button type="button" class="quiet" onclick={() => say(`/r ${die}`)}>{die}</button>
    {/each}
  </div>
  <div class="row">
    <input aria-label="Message" placeholder="Say something, or /r d20" bind:value={text} />
    <button class="square" aria-label="Send"><Icon name="send-horizontal" /></button>
  </div>
</form>

<style>
  .lines {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
  }
  form.stack {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }
  .dice {
    gap: 0;
  }
  .dice button {
    flex: 1;
    min-height: 1.75rem;
    padding: 0;
    font-size: var(--text-tiny);
  }
</style>
