<!-- @component Has the server issue a link as it opens, and shows it for copying. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { reasonOf } from '../net/api';
  import { isLoopback, linkAddress } from '../net/routes';
  import type { Link } from '../protocol/generated';
  import Dialog from './Dialog.svelte';
  import Notice from './Notice.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    title: string;
    issue: () => Promise<Link>;
    onclose: () => void;
    children: Snippet;
  }
  let { title, issue, onclose, children }: Props = $props();

  const issued = untrack(() => issue());
  let input = $state<HTMLInputElement>();
  let copied = $state(false);

  // navigator.clipboard is missing on plain HTTP, which is how a home network serves the page.
  function copy() {
    input?.select();
    copied = document.execCommand('copy');
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#await issued}
    <progress aria-label="Making a link"></progress>
  {:then { secret }}
    {@const link = linkAddress(secret, location.href)}
    <QrCode text={link} />
    <div class="row">
      <input
        readonly
        aria-label="Link"
        value={link}
        bind:this={input}
        onfocus={() => input?.select()}
      />
      <button class="primary" onclick={copy}>
        <Icon name={copied ? 'check' : 'copy'} />{copied ? 'Copied' : 'Copy'}
      </button>
    </div>
    {#if isLoopback(location.href)}
      <Notice>
        This address works only on this machine. To let friends in, start the server with
        <code>--listen 0.0.0.0</code>, and put an address that they can reach in place of
        <code>{location.hostname}</code>.
      </Notice>
    {/if}
  {:catch failure}
    <Notice>{reasonOf(failure)}</Notice>
  {/await}
</Dialog>
