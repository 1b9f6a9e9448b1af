"""survey-file.py SAMPLE FILE ROWS COLUMNS writes a copy of a route whose waypoints mow about one square kilometre."""

import re
import sys
import zipfile

sample, path, rows, columns = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
WAYLINES = "wpmz/waylines.wpml"

with zipfile.ZipFile(sample) as source, zipfile.ZipFile(path, "w") as copy:
    text = source.read(WAYLINES).decode()
    start, end = text.index("<Placemark>"), text.rindex("</Placemark>") + len("</Placemark>")
    first = text[start : text.index("</Placemark>")] + "</Placemark>"
    marks = []
    for row in range(rows):
        for column in reversed(range(columns)) if row % 2 else range(columns):
            place = f"{8.54 + 0.013 * column / (columns - 1):.7f},{47.393 + 0.009 * row / (rows - 1):.7f}"
            mark = re.sub("(?<=<coordinates>)[^<]*", place, first)
            marks.append(re.sub("(?<=<wpml:index>)[^<]*", str(len(marks)), mark))
    for name in source.namelist():
        copy.writestr(name, text[:start] + "".join(marks) + text[end:] if name == WAYLINES else source.read(name))
