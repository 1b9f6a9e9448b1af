"""tile-file.py FILE CONTENT writes a PMTiles or MBTiles file of nine tiles around the sample routes.

CONTENT is a colour, such as ff00ff, for images, or the name of a layer for vector tiles that one polygon fills.
"""

import gzip
import json
import sqlite3
import struct
import sys
import zlib

ZOOM = 14
PLACES = [(x, y) for x in range(8579, 8582) for y in range(5735, 5738)]
BOUNDS = (8.51, 47.38, 8.57, 47.41)


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def png(colour):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = zlib.compress((b"\0" + bytes.fromhex(colour) * 256) * 256)
    head = struct.pack(">IIBBBBB", 256, 256, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + head) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def vector_tile(layer):
    def field(number, body):
        return varint(number << 3 | 2) + varint(len(body)) + body

    square = b"".join(map(varint, [9, 0, 0, 26, 8192, 0, 0, 8192, 8191, 0, 15]))
    polygon, version, extent = b"\x18\x03" + field(4, square), b"\x78\x02", b"\x28" + varint(4096)
    return gzip.compress(field(3, version + field(1, layer.encode()) + field(2, polygon) + extent))


def hilbert_id(x, y):
    number = (4**ZOOM - 1) // 3
    for side in (1 << level for level in reversed(range(ZOOM))):
        right, down = bool(x & side), bool(y & side)
        number += side * side * (3 * right ^ down)
        if not down:
            x, y = (side - 1 - y, side - 1 - x) if right else (y, x)
    return number


def write_pmtiles(path, tile, metadata):
    def directory(ids, run, length):
        steps = [after - before for before, after in zip([0] + ids, ids)]
        columns = [len(ids)] + steps + [run] * len(ids) + [length] * len(ids) + [1] * len(ids)
        return gzip.compress(b"".join(map(varint, columns)))

    ids = sorted(hilbert_id(x, y) for x, y in PLACES)
    leaf = directory(ids, 1, len(tile))
    sections = [directory(ids[:1], 0, len(leaf)), gzip.compress(json.dumps(metadata).encode()), leaf, tile]
    header, offset = b"PMTiles\x03", 127
    for section in sections:
        header += struct.pack("<QQ", offset, len(section))
        offset += len(section)
    packing, kind = (2, 1) if "vector_layers" in metadata else (1, 2)
    header += struct.pack("<QQQ6B", len(ids), len(ids), 1, 1, 2, packing, kind, ZOOM, ZOOM)
    header += struct.pack("<4iB2i", *(round(edge * 1e7) for edge in BOUNDS), ZOOM, 0, 0)
    with open(path, "wb") as file:
        file.write(header + b"".join(sections))


def write_mbtiles(path, tile, metadata):
    stated = {
        "format": "pbf" if "vector_layers" in metadata else "png",
        "bounds": ",".join(map(str, BOUNDS)),
        "attribution": metadata["attribution"],
        "json": json.dumps(metadata),
    }
    with sqlite3.connect(path) as db:
        db.execute("CREATE TABLE metadata (name, value)")
        db.execute("CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)")
        db.executemany("INSERT INTO metadata VALUES (?, ?)", stated.items())
        db.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", [(ZOOM, x, 2**ZOOM - 1 - y, tile) for x, y in PLACES])


path, content = sys.argv[1:]
is_colour = set(content) <= set("0123456789abcdef")
metadata = {"attribution": '<a href="/credits">&copy; Site survey</a>'}
if not is_colour:
    metadata["vector_layers"] = [{"id": content}]
write = write_pmtiles if path.endswith(".pmtiles") else write_mbtiles
write(path, png(content) if is_colour else vector_tile(content), metadata)
