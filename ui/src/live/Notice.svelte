<script lang="ts">
  import VideoOff from '@lucide/svelte/icons/video-off';
  import type { Snippet } from 'svelte';
  import Spinner from '../widgets/Spinner.svelte';

  const { text, busy, children }: { text: string; busy?: boolean; children?: Snippet } = $props();
</script>

<div class="stack" role="status">
  <span>
    {#if busy}<Spinner />{:else}<VideoOff />{/if}
  </span>
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    align-items: center;
    justify-content: center;
    gap: 10px;
    padding: 20px;
    background: #0a0d11d9;
    color: #e7ebf0;
    text-align: center;
  }

  span {
    display: flex;
    font-size: 22px;
  }

  p {
    max-width: 440px;
  }
</style>
