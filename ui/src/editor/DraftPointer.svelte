<!-- @component Lets the pointer change a draft on the surrounding map, and keeps the selected point in sight. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { useMap } from '../map/context';
  import { lngLat } from '../map/geometry';
  import type { Draft } from './draft.svelte';
  import type { Handles } from './handles';

  const { draft, onready }: { draft: Draft; onready: () => void } = $props();
  const context = useMap();
  const { map } = context;
  let handles = $state.raw<Handles>();
  const selected = $derived(draft.selected);

  onMount(() => {
    let gone = false;
    void import('./handles').then(({ Handles }) => {
      if (gone) return;
      handles = new Handles(map, draft);
      onready();
    });
    return () => {
      gone = true;
      handles?.stop();
    };
  });

  $effect(() => handles?.paint(context.colors));
  $effect(() => handles?.follow());

  $effect(() => {
    const place = selected === undefined ? undefined : untrack(() => draft.points)[selected];
    if (place && !map.getBounds().contains(lngLat(place))) map.jumpTo({ center: lngLat(place) });
  });
</script>
