use std::io::{Cursor, Write};

use proptest::{prelude::*, test_runner::RngSeed};
use sortie_geo::{GeoError, MAX_SHAPE_BYTES, Position, Shape, read_shapes};

const KML: &str = r#"<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Site</name>
<Placemark><name>Gate</name><Point><coordinates>8,47</coordinates></Point></Placemark>
<Folder><Placemark><name>Tank &amp; 油库</name><Polygon>
<outerBoundaryIs><LinearRing><coordinates>8,47,0 9,47,0 9,48,0 8,47,0</coordinates></LinearRing></outerBoundaryIs>
<innerBoundaryIs><LinearRing><coordinates>8.7,47.1 8.8,47.1 8.8,47.2</coordinates></LinearRing></innerBoundaryIs>
</Polygon></Placemark></Folder>
<Placemark><MultiGeometry><LineString><coordinates>8,47 9,48</coordinates></LineString></MultiGeometry></Placemark>
</Document></kml>"#;

const GEOJSON: &str = r#"{"type": "FeatureCollection", "features": [
{"type": "Feature", "properties": {"NAME": "Tank & 油库"}, "geometry": {"type": "MultiPolygon", "coordinates":
  [[[[8, 47, 0], [9, 47], [9, 48], [8, 47]], [[8.7, 47.1], [8.8, 47.1], [8.8, 47.2], [8.7, 47.1]]]]}},
{"type": "Feature", "properties": {}, "geometry": null},
{"type": "Feature", "properties": null, "geometry": {"type": "LineString", "coordinates": [[8, 47], [9, 48]]}}]}"#;

fn zipped(name: &str, body: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(body).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_form_of_a_drawing_gives_the_same_shapes() {
    let [a, b, c] =
        [(8.0, 47.0), (9.0, 47.0), (9.0, 48.0)].map(|(longitude, latitude)| Position { latitude, longitude });
    let expected = vec![
        Shape { name: Some("Tank & 油库".into()), is_polygon: true, points: vec![a, b, c], holes: 1 },
        Shape { name: None, is_polygon: false, points: vec![a, c], holes: 0 },
    ];
    let cases: [(_, Vec<u8>); 7] = [
        ("KML", KML.into()),
        ("KMZ", zipped("files/Doc.KML", KML.as_bytes())),
        ("spaces after commas", KML.replace(',', ", ").into()),
        ("CDATA", KML.replace("Tank &amp; 油库", "<![CDATA[ Tank & 油库\n]]>").into()),
        ("UTF-16", format!("\u{feff}{KML}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("GeoJSON", GEOJSON.into()),
        ("a byte-order mark", format!("\u{feff}{GEOJSON}").into()),
    ];
    for (case, file) in cases {
        assert_eq!(read_shapes(&file).as_ref(), Ok(&expected), "{case}");
    }
}

#[test]
fn a_file_that_cannot_be_trusted_is_refused_with_its_cause() {
    let bad = |value: &str| GeoError::ShapesBadCoordinate { value: value.into() };
    let tokyo = GEOJSON.replacen('{', r#"{"crs": {"type": "name", "properties": {"name": "EPSG:4301"}},"#, 1);
    let cases: [(_, Vec<u8>, _); 9] = [
        ("empty", vec![], GeoError::ShapesUnknownFormat),
        ("a zipped shapefile", zipped("yard.shp", b"\0"), GeoError::ShapesUnknownFormat),
        ("no shapes", "<kml><Document/></kml>".into(), GeoError::ShapesNone),
        ("cut short", KML.replace("</kml>", "").into(), GeoError::ShapesDamaged { detail: "<kml>".into() }),
        ("metres", KML.replace("9,48,0", "2600000,1200000").into(), bad("2600000,1200000")),
        ("decimal commas", KML.replace("9,48,0", "9,1,48,2").into(), bad("9,1,48,2")),
        ("another datum", tokyo.into(), GeoError::ShapesOtherCrs { crs: "EPSG:4301".into() }),
        ("nested without end", "<a>".repeat(100_000).into(), GeoError::ShapesTooDeep { most: 64 }),
        ("a zip bomb", zipped("doc.kml", &vec![b' '; MAX_SHAPE_BYTES + 1]), GeoError::ShapesTooLarge { most_mb: 8 }),
    ];
    for (case, file, expected) in cases {
        assert_eq!(read_shapes(&file), Err(expected), "{case}");
    }
    let nested = r#"{"type": "GeometryCollection", "geometries": ["#.repeat(10_000);
    assert!(matches!(read_shapes(nested.as_bytes()), Err(GeoError::ShapesDamaged { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gives_places_on_earth_or_a_refusal(is_kml: bool, place: prop::sample::Index, cut in 0..40_usize, text in "[-<>/,\\[\\]0-9e ]{0,4}") {
        let mut file = Vec::from(if is_kml { KML } else { GEOJSON });
        let from = place.index(file.len());
        file.splice(from..(from + cut).min(file.len()), text.bytes());
        prop_assert!(read_shapes(&file).iter().flatten().flat_map(|shape| &shape.points).all(|point| point.is_on_earth()));
    }
}
