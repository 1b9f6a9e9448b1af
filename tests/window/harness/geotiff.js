const CELLS = 50;
const [SHORT, LONG, DOUBLE] = [3, 4, 12];
const ARRAYS = { [SHORT]: Uint16Array, [LONG]: Uint32Array, [DOUBLE]: Float64Array };

/** A square elevation file in WGS 84 degrees, with the heights that `ground` gives for each latitude. */
export function geoTiff({ west, north, degrees }, ground) {
  const cell = degrees / CELLS;
  const heights = Float32Array.from({ length: CELLS * CELLS }, (_, at) =>
    ground(north - Math.floor(at / CELLS) * cell),
  );
  const tags = [
    [256, SHORT, [CELLS]],
    [257, SHORT, [CELLS]],
    [258, SHORT, [32]],
    [262, SHORT, [1]],
    [273, LONG, [8]],
    [279, LONG, [heights.byteLength]],
    [339, SHORT, [3]],
    [33550, DOUBLE, [cell, cell, 0]],
    [33922, DOUBLE, [0, 0, 0, west, north, 0]],
    [34735, SHORT, [1, 1, 0, 2, 1024, 0, 1, 2, 2048, 0, 1, 4326]],
  ];
  const bytes = (type, values) => Buffer.from(ARRAYS[type].from(values).buffer);
  let data = Buffer.from(heights.buffer);
  const entries = tags.map(([tag, type, values]) => {
    const value = bytes(type, values);
    const place = value.length > 4 ? bytes(LONG, [8 + data.length]) : value;
    if (place !== value) data = Buffer.concat([data, value]);
    return Buffer.concat([bytes(SHORT, [tag, type]), bytes(LONG, [values.length]), place], 12);
  });
  const header = [Buffer.from('II*\0'), bytes(LONG, [8 + data.length])];
  return Buffer.concat([...header, data, bytes(SHORT, [tags.length]), ...entries, bytes(LONG, [0])]);
}
