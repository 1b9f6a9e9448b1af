use std::{env, fs};

#[test]
fn the_committed_types_are_those_of_the_api() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/api/types.ts");
    let fresh = sortie_api::typescript();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(path, &fresh).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(
        committed.lines().eq(fresh.lines()),
        "types.ts is stale: run UPDATE_TYPES=1 cargo test --workspace committed"
    );
}
