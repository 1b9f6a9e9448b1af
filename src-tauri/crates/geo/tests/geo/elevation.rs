use std::io::Cursor;

use sortie_geo::{Datum, Elevation, GeoError, Position, Terrain};
use tiff::{
    encoder::{Compression, TiffEncoder, colortype::Gray32Float},
    tags::Tag,
};

const GEOGRAPHIC: [[u16; 2]; 2] = [[1024, 2], [2048, 4326]];

/// Four cells by four, a strip to a row. A cell holds 100 + 10 × its row + its column, and the last is a gap.
fn file(keys: &[[u16; 2]], [x, y]: [f64; 2], cell: f64) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut tiff = TiffEncoder::new(&mut bytes).unwrap().with_compression(Compression::Lzw);
    let mut image = tiff.new_image::<Gray32Float>(4, 4).unwrap();
    let entries = keys.iter().flat_map(|&[key, value]| [key, 0, 1, value]);
    let directory: Vec<u16> = [1, 1, 0, keys.len() as u16].into_iter().chain(entries).collect();
    image.encoder().write_tag(Tag::GeoKeyDirectoryTag, &directory[..]).unwrap();
    image.encoder().write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, x, y, 0.0][..]).unwrap();
    image.encoder().write_tag(Tag::ModelPixelScaleTag, &[cell, cell, 0.0][..]).unwrap();
    image.encoder().write_tag(Tag::GdalNodata, "133").unwrap();
    image.rows_per_strip(1).unwrap();
    image.write_data(&Vec::from_iter((0..16_u8).map(|cell| f32::from(100 + cell / 4 * 10 + cell % 4)))).unwrap();
    bytes.into_inner()
}

fn ground(file: &[u8], datum: Datum, latitude: f64, longitude: f64) -> Option<f64> {
    let found = Elevation::open(Cursor::new(file), datum).unwrap().ground_m(Position { latitude, longitude });
    found.map(|metres| (metres * 10.0).round() / 10.0)
}

#[test]
fn the_ground_is_read_where_the_file_places_it() {
    let degrees = |more: &[[u16; 2]]| file(&[&GEOGRAPHIC[..], more].concat(), [8.0, 48.0], 0.1);
    // A zone's middle meridian meets the equator at 500 km east.
    let utm = |code, north| file(&[[1024, 1], [3072, code]], [499_850.0, north], 100.0);
    let cases = [
        ("a cell's middle", degrees(&[]), 47.85, 8.15, Some(111.0)),
        ("between four cells", degrees(&[]), 47.9, 8.1, Some(105.5)),
        ("the edge", degrees(&[]), 47.999, 8.001, Some(100.0)),
        ("outside", degrees(&[]), 48.001, 8.1, None),
        ("a gap", degrees(&[]), 47.65, 8.35, None),
        ("beside a gap", degrees(&[]), 47.65, 8.27, Some(132.0)),
        ("points, not areas", degrees(&[[1025, 2]]), 47.9, 8.1, Some(111.0)),
        ("feet", degrees(&[[4099, 9002]]), 47.95, 8.05, Some(30.5)),
        ("UTM north", utm(32632, 250.0), 0.000_904_7, 9.0, Some(111.0)),
        ("UTM north, south of the equator", utm(32632, 50.0), -0.000_904_7, 9.0, Some(111.0)),
        ("UTM south", utm(32732, 10_000_050.0), -0.000_904_7, 9.0, Some(111.0)),
    ];
    for (case, file, latitude, longitude, expected) in cases {
        assert_eq!(ground(&file, Datum::Ellipsoid, latitude, longitude), expected, "{case}");
    }
}

#[test]
fn sea_level_heights_are_brought_onto_the_ellipsoid() {
    // EGM96 lies 17.16 m above the ellipsoid at 0° N 0° E.
    assert_eq!(ground(&file(&GEOGRAPHIC, [-0.05, 0.05], 0.1), Datum::SeaLevel, 0.0, 0.0), Some(117.2));
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    let refusal = |file: Vec<u8>| Elevation::open(Cursor::new(file), Datum::SeaLevel).err().unwrap();
    let swiss = file(&[[1024, 1], [3072, 2056]], [2_600_000.0, 1_200_000.0], 2.0);
    assert_eq!(refusal(swiss), GeoError::ElevationOtherCrs { crs: "EPSG:2056".into() });
    assert!(matches!(refusal(b"ncols 4".into()), GeoError::ElevationDamaged { .. }));

    let mut photo = Cursor::new(Vec::new());
    TiffEncoder::new(&mut photo).unwrap().write_image::<tiff::encoder::colortype::RGB8>(1, 1, &[0; 3]).unwrap();
    assert_eq!(refusal(photo.into_inner()), GeoError::ElevationIsPicture);
}
