import { expect, test } from 'vitest';
import { sketchOf } from './sketch';

function drawn(...places: [latitude: number, longitude: number][]) {
  const sketch = sketchOf([places.map(([latitude, longitude]) => ({ latitude, longitude }))], 200, 200);
  return sketch?.lines[0]?.map(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]);
}

test('north is up, and a degree east is half as long at 60°', () => {
  expect(drawn([60, 10], [60.001, 10.001])).toEqual([
    [-50, 100],
    [50, -100],
  ]);
});

test('a route across the date line goes the short way', () => {
  expect(drawn([0, 179.999], [0, -179.999])).toEqual([
    [-100, 0],
    [100, 0],
  ]);
});

test('a route that only climbs is a point in the middle', () => {
  expect(drawn([47, 8], [47, 8])).toEqual([
    [0, 0],
    [0, 0],
  ]);
});
