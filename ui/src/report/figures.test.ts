import { expect, test } from 'vitest';
import { figuresOf, spread } from './figures';

const point = (second: number, longitude: number, height_m: number | null, battery_percent: number | null) => ({
  at: new Date(second * 1000).toISOString(),
  latitude: 60,
  longitude,
  height_m,
  battery_percent,
});

test('a track over the date line has its length, gaps, height and battery', () => {
  const figures = figuresOf([point(0, 179.99, 0, null), point(2, 180, 80, 90), point(60, -179.99, null, 70)]);
  expect(figures).toEqual({
    length_m: expect.closeTo(1112, 0),
    gaps: 1,
    highest_m: 80,
    battery: { first: 90, last: 70 },
  });
});

test('photos are picked from the whole flight, and none twice', () => {
  expect(spread([1, 2, 3, 4, 5, 6, 7], 3)).toEqual([1, 4, 7]);
  expect(spread([1, 2], 6)).toEqual([1, 2]);
  expect(spread([], 6)).toEqual([]);
});
