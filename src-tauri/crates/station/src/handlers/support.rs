use sortie_api::*;

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
};

impl Handle for CreateSupportBundle {
    async fn handle(self, _: &Station) -> Result<SupportBundle> {
        Err(Failure::NoSuchPath)
    }
}
