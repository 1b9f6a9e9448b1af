<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    headings: string[];
    /** Further headings, over columns of numbers. */
    figures?: string[];
    children: Snippet;
  }

  const { label, headings, figures = [], children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="card" role="region" aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
        {#each figures as heading (heading)}<th scope="col" class="figure">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>{@render children()}</tbody>
  </table>
</div>

<style>
  div {
    min-height: 0;
    overflow: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 13px;
  }

  th,
  table :global(td) {
    padding: 8px 12px;
    text-align: start;
    vertical-align: baseline;
  }

  table :global(td) {
    border-top: 1px solid var(--line-faint);
    overflow-wrap: break-word;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--surface);
    box-shadow: 0 1px var(--line);
    color: var(--ink-soft);
    font-weight: 560;
  }

  th,
  table :global(:is(time, .figure)) {
    white-space: nowrap;
  }

  table :global(.figure.figure) {
    text-align: end;
  }
</style>
