<script lang="ts">
  import type { Lens, SurveyDesign } from '../api/types';
  import { t } from '../text';
  import Segmented from '../widgets/Segmented.svelte';
  import { hasThermalLens, withSurvey } from './design';
  import type { Draft } from './draft.svelte';
  import Quantity from './Quantity.svelte';

  const LENSES: Lens[] = ['visible', 'thermal'];

  const { draft, survey }: { draft: Draft; survey: SurveyDesign } = $props();
  const change = (fields: Partial<SurveyDesign>, ongoing = false) =>
    draft.edit(withSurvey(draft.drawing, fields), ongoing);
</script>

{#if hasThermalLens(draft.design.aircraft)}
  <Segmented
    label={t('editor-lens')}
    choices={LENSES}
    bind:value={() => survey.lens, (lens) => change({ lens })}
    nameOf={(lens) => t('editor-lens-name', { lens })}
  />
{/if}
<Quantity
  label={t('editor-resolution')}
  unit={t('editor-unit-resolution')}
  value={survey.ground_resolution_cm}
  min={0.1}
  max={200}
  onchange={(ground_resolution_cm) => change({ ground_resolution_cm })}
/>
<Quantity
  label={t('editor-front-overlap')}
  unit="%"
  value={survey.front_overlap}
  min={10}
  max={90}
  whole
  slide={5}
  onchange={(front_overlap, ongoing) => change({ front_overlap }, ongoing)}
/>
<Quantity
  label={t('editor-side-overlap')}
  unit="%"
  value={survey.side_overlap}
  min={10}
  max={90}
  whole
  slide={5}
  onchange={(side_overlap, ongoing) => change({ side_overlap }, ongoing)}
/>
<Quantity
  label={t('editor-direction')}
  unit="°"
  value={survey.direction_deg}
  min={0}
  max={360}
  slide={1}
  onchange={(direction_deg, ongoing) => change({ direction_deg }, ongoing)}
/>
<Quantity
  label={t('waypoint-speed')}
  unit={t('editor-unit-speed')}
  value={survey.speed_mps}
  min={1}
  max={15}
  onchange={(speed_mps) => change({ speed_mps })}
/>
