use sortie_api::*;

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
};

impl Handle for SkipJobs {
    async fn handle(self, _: &Station) -> Result<ChangedJobs> {
        Err(Failure::NoSuchPath)
    }
}

impl Handle for RestoreJobs {
    async fn handle(self, _: &Station) -> Result<ChangedJobs> {
        Err(Failure::NoSuchPath)
    }
}

impl Handle for MoveJobs {
    async fn handle(self, _: &Station) -> Result<ChangedJobs> {
        Err(Failure::NoSuchPath)
    }
}
