<script lang="ts">
  import type { Snippet } from 'svelte';
  import HelpButton from '../manual/HelpButton.svelte';
  import { navigation } from '../state/navigation.svelte';

  const { title, actions, children }: { title: string; actions?: Snippet; children: Snippet } = $props();

  let content: HTMLElement;

  $effect(() => {
    const { section } = navigation;
    if (!section) return;
    let frame = requestAnimationFrame(function showOnceLoaded() {
      // What is still loading would push the section out of sight again.
      if (content.querySelector('.loading')) return void (frame = requestAnimationFrame(showOnceLoaded));
      const found = content.querySelector<HTMLElement>(`section[aria-label="${CSS.escape(section)}"]`);
      found?.scrollIntoView();
      found?.focus({ preventScroll: true });
      navigation.section = undefined;
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<header class="screen-header row">
  <h1>{title}</h1>
  <div class="row push">{@render actions?.()}<HelpButton /></div>
</header>
<div class="content stack" bind:this={content}>{@render children()}</div>

<style>
  .content {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 20px;
    overflow-y: auto;
    scroll-padding: 14px;
  }

  /* WebKit would let it scroll sideways by that part's margin. */
  .content:has(:global(.scrolls)) {
    overflow-x: hidden;
  }

  @media (max-width: 700px) {
    .content {
      padding: 12px;
    }
  }
</style>
