import type { LayerSpecification, Map, SymbolLayerSpecification } from 'maplibre-gl';
import { createContext } from 'svelte';
import type { Palette } from './palette';

export interface MapContext {
  /** Loaded, and alive for as long as the children of its `MapView`. */
  readonly map: Map;
  /** Follows the theme. */
  readonly colors: Palette;
}

export const [useMap, provideMap] = createContext<MapContext>();

/** Empty layers that mark where each level of the map ends. Whatever names no level goes on top. */
export const LEVELS = ['outlines', 'tiles', 'areas', 'lines', 'marks'] as const;
export type Level = (typeof LEVELS)[number];

type Unplaced<Each> = Each extends { source: string } ? Omit<Each, 'id' | 'source'> : never;
export type Layer = Unplaced<LayerSpecification>;

/** Writes each feature's `label` under it. With no glyph files in the style, MapLibre uses the page's fonts. */
export function labels(colors: Palette): Unplaced<SymbolLayerSpecification> {
  return {
    type: 'symbol',
    filter: ['has', 'label'],
    layout: {
      'text-field': ['get', 'label'],
      'text-font': ['Inter Variable'],
      'text-size': 12,
      'text-variable-anchor': ['top', 'bottom', 'left', 'right'],
      'text-radial-offset': 1,
    },
    paint: { 'text-color': colors.ink, 'text-halo-color': colors.halo, 'text-halo-width': 1.5 },
  };
}
