use sortie_api::*;

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
};

impl Handle for ListPlanSummaries {
    async fn handle(self, _: &Station) -> Result<PlanSummaries> {
        Err(Failure::NoSuchPath)
    }
}
