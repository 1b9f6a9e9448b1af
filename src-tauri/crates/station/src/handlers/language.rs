use sortie_api::*;

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
};

pub(crate) async fn adopt(_: &Station) -> Result<()> {
    Ok(())
}

impl Handle for GetLanguage {
    async fn handle(self, _: &Station) -> Result<LanguageView> {
        Ok(LanguageView { chosen: None, in_use: Language::English })
    }
}

impl Handle for SetLanguage {
    async fn handle(self, _: &Station) -> Result<LanguageView> {
        Err(Failure::NoSuchPath)
    }
}
