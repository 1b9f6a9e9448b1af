// Imported only by `import()`, as the map's library is.
import type { Map } from 'maplibre-gl';
import { type HexColor, TerraDraw, TerraDrawPolygonMode } from 'terra-draw';
import { TerraDrawMapLibreGLAdapter } from 'terra-draw-maplibre-gl-adapter';
import type { LatLon } from '../api/types';

/** A click this near the first or the last corner closes the outline. */
const REACH_PX = 12;

/** Lets the pointer draw outlines on the map, until the function that it returns is called. */
export function startPen(map: Map, color: HexColor, ondrawn: (points: LatLon[]) => void): () => void {
  const styles = { fillColor: color, outlineColor: color, outlineWidth: 2, closingPointColor: color };
  const mode = new TerraDrawPolygonMode({ pointerDistance: REACH_PX, styles });
  const adapter = new TerraDrawMapLibreGLAdapter({ map, ignoreMismatchedPointerEvents: true });
  const draw = new TerraDraw({ adapter, modes: [mode] });
  draw.start();
  draw.setMode(mode.mode);
  draw.on('finish', (id) => {
    const geometry = draw.getSnapshotFeature(id)?.geometry;
    const ring = geometry?.type === 'Polygon' ? (geometry.coordinates[0] ?? []) : [];
    ondrawn(ring.map(([longitude = 0, latitude = 0]) => ({ latitude, longitude })));
  });
  return () => draw.stop();
}
