// A vector file brings no style. This one goes by the layer names of OpenMapTiles, Protomaps and Shortbread.
import type { ExpressionSpecification } from 'maplibre-gl';
import { labels, type Layer } from './context';
import type { Palette } from './palette';

const only = (shape: string): ExpressionSpecification => ['in', shape, ['geometry-type']];

const fill = (color: string): Layer => ({ type: 'fill', filter: only('Polygon'), paint: { 'fill-color': color } });

const stroke = (color: string, widest = 1): Layer => ({
  type: 'line',
  filter: only('LineString'),
  paint: { 'line-color': color, 'line-width': ['interpolate', ['linear'], ['zoom'], 10, 0.7, 18, widest] },
});

function names(colors: Palette, minzoom: number, along: 'point' | 'line'): Layer {
  const { layout, paint } = labels(colors);
  return {
    type: 'symbol',
    minzoom,
    filter: ['has', 'name'],
    layout: {
      'text-field': ['get', 'name'],
      'text-font': layout?.['text-font'] ?? [],
      'text-size': 11,
      'symbol-placement': along,
    },
    paint: { ...paint, 'text-color': colors.soft },
  };
}

const GREEN = ['park', 'forest', 'wood', 'grass', 'grassland', 'meadow', 'farmland', 'scrub', 'garden', 'orchard'];

/** From the bottom up. A layer is drawn by every rule that its name fits. */
const rules = (colors: Palette): [RegExp, Layer[]][] => [
  [/^earth$/, [fill(colors.land)]],
  [
    /^(landcover|landuse|land|natural|park)$/,
    [
      {
        ...fill(colors.green),
        filter: ['in', ['coalesce', ['get', 'class'], ['get', 'kind'], ''], ['literal', GREEN]],
      },
    ],
  ],
  [/^(ocean|water|waterway|water_polygons|water_lines)$/, [fill(colors.water), stroke(colors.water, 3)]],
  [/^buildings?$/, [fill(colors.building)]],
  [/^(transportation|roads|streets|transit|aeroway|bridges|ferries)$/, [stroke(colors.road, 5)]],
  [/^boundar(y|ies)$/, [stroke(colors.border)]],
  [/^(transportation_name|roads|street_labels)$/, [names(colors, 14, 'line')]],
  [/^(places?|place_labels|aerodrome_label|mountain_peak)$/, [names(colors, 0, 'point')]],
  // Clutter, on a map for flying.
  [
    /^(pois?|housenumber|addresses|public_transport|sites|water_name|street_polygons)$|_labels(_points)?$|^(dam|pier)_/,
    [],
  ],
];

/** For a layer of the operator's own, such as a site plan. */
const plain = (colors: Palette): Layer[] => [
  { type: 'fill', filter: only('Polygon'), paint: { 'fill-color': colors.soft, 'fill-opacity': 0.15 } },
  { type: 'line', paint: { 'line-color': colors.soft } },
  { type: 'circle', filter: only('Point'), paint: { 'circle-color': colors.soft, 'circle-radius': 2.5 } },
];

export function vectorStyle(layerNames: string[], colors: Palette): Layer[] {
  const known = rules(colors);
  const of = (layers: Layer[]) => (name: string) => layers.map((layer) => ({ ...layer, 'source-layer': name }));
  return [
    ...known.flatMap(([pattern, layers]) => layerNames.filter((name) => pattern.test(name)).flatMap(of(layers))),
    ...layerNames.filter((name) => !known.some(([pattern]) => pattern.test(name))).flatMap(of(plain(colors))),
  ];
}
