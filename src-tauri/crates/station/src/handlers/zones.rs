use sortie_api::*;

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
};

impl Handle for GetZoneOffsets {
    async fn handle(self, _: &Station) -> Result<ZoneOffsets> {
        Err(Failure::NoSuchPath)
    }
}
