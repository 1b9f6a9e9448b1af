import { base64Of } from '../api/base64';
import { call } from '../api/call';
import type { AreaView } from '../api/types';
import { ask, reportingFailure } from '../state/questions.svelte';
import { t } from '../text';

const MAX_MB = 8;
const MAX_STEM_CHARACTERS = 100;

/** Makes a no-fly area of each polygon in the file, once the operator has seen what that means. */
export async function importAreas(file: File): Promise<AreaView[]> {
  let added: AreaView[] = [];
  await reportingFailure(t('areas-not-imported', { file: file.name }), async () => {
    if (file.size > MAX_MB * 1024 * 1024) throw new Error(t('areas-too-large', { most: MAX_MB }));
    const shapes = await call('ReadShapes', { file: await base64Of(file) });
    const polygons = shapes.filter(({ kind }) => kind === 'polygon');
    if (polygons.length === 0) throw new Error(t('areas-only-lines'));

    const warnings = [];
    if (polygons.length < shapes.length) warnings.push(t('areas-lines-left-out'));
    if (polygons.some(({ holes }) => holes > 0)) warnings.push(t('areas-holes-filled'));
    const title = t('areas-import-title', { count: polygons.length });
    if (!(await ask({ title, paragraphs: [t('areas-text')], warnings, action: t('add') }))) return;

    const stem = [...file.name.replace(/\.\w+$/, '')].slice(0, MAX_STEM_CHARACTERS).join('');
    const areas = polygons.map(({ name, points }, index) => ({ name: name ?? `${stem} ${index + 1}`, points }));
    added = await call('AddAreas', { areas });
  });
  return added;
}
