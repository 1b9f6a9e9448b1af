// Imported only by `import()`: MapLibre and the outlines are 2 MB that the first screen does not need.
import { addProtocol, setMaxParallelImageRequests, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import 'maplibre-gl/dist/maplibre-gl.css';
import { loadTile, PROTOCOL } from './tiles';

setWorkerUrl(workerUrl);
addProtocol(PROTOCOL, loadTile);
// Or a silent tile server would hold up the images from files.
setMaxParallelImageRequests(256);

export { Map, ScaleControl } from 'maplibre-gl';
export { countries } from './countries';
