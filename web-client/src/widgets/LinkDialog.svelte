<!-- @component Has the server issue a link as it opens, and shows it for copying. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Icon from '../icons/Icon.svelte';
  import { reasonOf, site } from '../net/api';
  import { isLoopback, linkAddress } from '../net/routes';
  import type { Link, SiteInfo } from '../protocol/generated';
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

  const known = site().catch((): SiteInfo => ({}));
  const issued = Promise.all([untrack(() => issue()), known]);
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
  {:then [{ secret }, { public_url }]}
    {@const link = linkAddress(secret, public_url ?? location.href)}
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
    {#if !public_url && isLoopback(location.href)}
      <Notice>
        This address works only on this machine. To let friends in, start the server with
        <code>--listen 0.0.0.0</code>, and with <code>--public-url</code> and an address that they can
        reach.
      </Notice>
    {/if}
  {:catch failure}
    <Notice>{reasonOf(failure)}</Notice>
  {/await}
</Dialog>
