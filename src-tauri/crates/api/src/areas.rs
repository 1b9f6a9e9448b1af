use sortie_plan::Serial;

use crate::routes::as_base64;

crate::inputs! {
    /// Finds the lines and polygons of a KML, KMZ or GeoJSON file, and stores nothing. A file with none is refused.
    pub struct ReadShapes {
        /// Base64 in JSON.
        #[serde(with = "as_base64")]
        #[ts(type = "string")]
        #[schemars(with = "String", extend("contentEncoding" = "base64"))]
        pub file: Vec<u8>,
    }

    pub struct ListAreas {}

    /// Stores all of these no-fly areas or none, and answers with them. One that is there already is not doubled.
    pub struct AddAreas {
        pub areas: Vec<NewArea>,
    }

    pub struct NewArea {
        pub name: String,
        pub points: Vec<LatLon>,
    }

    pub struct RenameArea {
        pub id: String,
        pub name: String,
    }

    pub struct RemoveArea {
        pub id: String,
    }

    /// Empty until there has been an area.
    pub struct ListDockAreas {}
}

crate::outputs! {
    pub struct AreaView {
        pub id: String,
        pub name: String,
        pub points: Vec<LatLon>,
    }

    /// Whether a dock has the no-fly areas as they are now.
    pub struct DockAreas {
        pub sn: Serial,
        pub state: AreaSync,
        pub message: String,
    }

    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum AreaSync {
        Waiting,
        Sending,
        Current,
        Failed,
    }

    pub struct ShapeView {
        pub name: Option<String>,
        pub kind: ShapeKind,
        /// A polygon's outer ring, which does not repeat its first point.
        pub points: Vec<LatLon>,
        /// How many holes the polygon has in the file. They are not among the points.
        pub holes: u32,
    }

    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum ShapeKind {
        Line,
        Polygon,
    }

    /// Degrees on WGS 84.
    #[derive(Copy)]
    pub struct LatLon {
        pub latitude: f64,
        pub longitude: f64,
    }
}
