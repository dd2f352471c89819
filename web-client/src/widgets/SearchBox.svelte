<script lang="ts">
  import Icon from '../icons/Icon.svelte';

  interface Props {
    label: string;
    placeholder?: string;
    query: string;
    onenter?: () => unknown;
  }
  let { label, placeholder = label, query = $bindable(), onenter }: Props = $props();
</script>

<div class="search">
  <span><Icon name="search" /></span>
  <input
    type="search"
    aria-label={label}
    {placeholder}
    autocomplete="off"
    bind:value={query}
    onkeydown={({ key }) => key === 'Enter' && onenter?.()}
  />
</div>

<style>
  .search {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
  }
  span {
    position: absolute;
    left: 0.625rem;
    color: var(--muted);
    pointer-events: none;
  }
  .search input {
    padding-left: 2.125rem;
  }
</style>
