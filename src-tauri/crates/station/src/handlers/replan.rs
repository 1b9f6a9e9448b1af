use sortie_api::*;

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
};

impl Handle for PreviewReplan {
    async fn handle(self, _: &Station) -> Result<Replan> {
        Err(Failure::NoSuchPath)
    }
}

impl Handle for GetFreeSlot {
    async fn handle(self, _: &Station) -> Result<FreeSlot> {
        Err(Failure::NoSuchPath)
    }
}
