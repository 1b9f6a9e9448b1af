import { invoke } from '@tauri-apps/api/core';
import type { RouteView } from '../api/types';
import { reportingFailure } from '../state/questions.svelte';
import { toast } from '../state/toast.svelte';
import { t } from '../text';

const showFolder = () => void reportingFailure(t('route-export-show'), () => invoke('open_export_folder'));

export const exportRoute = ({ id }: RouteView) =>
  reportingFailure(t('route-not-exported'), async () => {
    const path = await invoke<string>('save_route', { request: { id } });
    toast.show(t('route-exported', { path }), { label: t('route-export-show'), run: showFolder });
  });
