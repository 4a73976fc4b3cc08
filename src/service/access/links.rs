//! Sign-in links. The token is in the fragment, which a browser sends to no server.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::auth::check_learner_id;
use super::keys::{Claims, Keys};
use crate::service::classes::member::{Member, Role};
use crate::service::store::Store;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const LIFETIME_DAYS: u32 = 366;
const LOCAL_LEARNER: &str = "local";
const LOCAL_DAYS: u32 = 30;
/// The instructor whose link the first start prints.
pub const FIRST_INSTRUCTOR: &str = "instructor";

/// Relative to the service's root, as are the next two. It opens every lesson.
pub fn of_local_learner(keys: &Keys) -> String {
    format!("#token={}", keys.mint(Claims::of(LOCAL_LEARNER), DAY * LOCAL_DAYS))
}

pub fn of_account(keys: &Keys, instructor: &str) -> String {
    format!("teach#token={}", keys.mint(Claims::of_account(instructor), DAY * LIFETIME_DAYS))
}

pub fn of_member(keys: &Keys, class: &str, member: &Member) -> String {
    let page = if member.role == Role::Instructor { "teach" } else { "" };
    format!("{page}#token={}", keys.mint(Claims::of_link(class, member), DAY * LIFETIME_DAYS))
}

/// For an operator, while a server may be running. `replace` voids all of the instructor's tokens first.
pub async fn new_account(data: &Path, database: Option<&str>, instructor: &str, replace: bool) -> Result<String> {
    check_learner_id(instructor).map_err(|error| anyhow!(error.detail.replace("`learner`", "the name")))?;
    let (store, keys) = open_data(data, database).await?;
    if replace {
        store.revoke(instructor).await?;
    }
    store.close().await;
    Ok(of_account(&keys, instructor))
}

/// What a server that has run in the folder uses.
pub(in crate::service) async fn open_data(data: &Path, database: Option<&str>) -> Result<(Store, Keys)> {
    anyhow::ensure!(
        data.join("started").exists(),
        "no server has run in {}; name its folder with --data",
        data.display()
    );
    let store = Store::open(database, data).await?;
    let keys = Keys::open(data, &store.salt().await?)?;
    Ok((store, keys))
}
