// Imported only by `import()`: MapLibre and the outlines are 2 MB that the first screen does not need.
import { setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import 'maplibre-gl/dist/maplibre-gl.css';

setWorkerUrl(workerUrl);

export { Map, ScaleControl } from 'maplibre-gl';
export { countries } from './countries';
