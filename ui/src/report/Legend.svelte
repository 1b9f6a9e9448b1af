<script lang="ts">
  import type { TrackView } from '../api/types';
  import { areas } from '../state/station';
  import { t } from '../text';
  import './legend.css';

  const { track }: { track: TrackView } = $props();
</script>

<ul class="flight-legend">
  <li data-mark="route">{t('route')}</li>
  {#if track.points.length > 0}<li data-mark="track">{t('track')}</li>{/if}
  {#if track.photos.length > 0}<li data-mark="photo">{t('track-photo-spots', { count: track.photos.length })}</li>{/if}
  {#if areas.value?.length}<li data-mark="area">{t('track-areas')}</li>{/if}
</ul>
