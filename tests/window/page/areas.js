/** The corners of a square around a place. 0.0001° is about 10 m. */
export function squareAround({ latitude, longitude }, degrees = 0.0001) {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ];
  return corners.map(([north, east]) => ({
    latitude: latitude + north * degrees,
    longitude: longitude + east * degrees,
  }));
}

/** The waypoint in the middle of a route. */
export async function middleOf(api, { id }) {
  const [{ points }] = (await api.call('GetRoute', { id })).waylines;
  return points[Math.floor(points.length / 2)];
}

/** A closed GeoJSON ring. */
export const ringOf = (points) => [...points, points[0]].map(({ latitude, longitude }) => [longitude, latitude]);
