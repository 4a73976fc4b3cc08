//! `grader login` and `logout`, and the file that they keep.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Site;
use crate::cache;
use crate::cli::usage_error::UsageError;
use crate::cli::{Context, Status};
use crate::message::Message;
use crate::report::line::Line;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The service's address, or your whole sign-in link
    url: String,
    /// Your token [default: that of the link, or else a line of standard input]
    #[arg(long, env = "GRADER_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Login {
    format: u32,
    /// It ends with a slash.
    pub url: String,
    pub token: String,
}

impl Login {
    fn path() -> PathBuf {
        cache::home().join("login.json")
    }

    pub fn load() -> Result<Option<Self>> {
        let read = match std::fs::read(Self::path()) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            read => read.map_err(|error| error.to_string()),
        };
        let login = read
            .and_then(|bytes| serde_json::from_str(&crate::text::decode(&bytes)).map_err(|error| error.to_string()));
        let unreadable = |why| Message::new("cli-unreadable").with("name", Self::path().display()).with("why", why);
        Ok(Some(login.map_err(|why| UsageError::new(unreadable(why)).try_command("grader logout"))?))
    }

    /// A temporary file is made so that only its owner can read it.
    fn save(&self) -> io::Result<()> {
        cache::make_private(&cache::home())?;
        let mut file = tempfile::NamedTempFile::new_in(cache::home())?;
        file.write_all(&serde_json::to_vec_pretty(self)?)?;
        file.persist(Self::path()).map(drop).map_err(Into::into)
    }
}

pub fn login(context: &Context, args: Args) -> Result<Status> {
    let url = Url::parse(args.url.trim())
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()) && url.username().is_empty());
    let mut url = url.ok_or_else(|| UsageError::new(Message::new("site-bad-address")))?;
    let in_link = url.fragment().and_then(|fragment| fragment.strip_prefix("token=")).map(str::to_owned);
    let token = args.token.or(in_link).map_or_else(|| ask_for_token(context), Ok)?.trim().to_owned();
    url.set_fragment(None);
    url.set_query(None);
    let root = format!("{}/", url.as_str().trim_end_matches('/').trim_end_matches("/teach"));
    if !crate::http_client::is_protected(&url) {
        context.warn(&context.locale.text("site-not-encrypted"));
    }
    let site = Site::new(context, Login { format: 1, url: root, token })?;
    let me: Value = site.get(&["me"])?;
    let name =
        me["name"].as_str().or(me["learner"].as_str()).ok_or_else(|| UsageError::new(Message::new("site-is-key")))?;
    site.login.save().with_context(|| format!("cannot write {}", Login::path().display()))?;
    let place = me["class"]["title"].as_str().unwrap_or(&site.login.url);
    let mut sheet = context.page().sheet();
    sheet.paragraph(
        0,
        Line::plain(&context.locale.translate(&Message::new("site-signed-in").with("name", name).with("place", place))),
    );
    sheet.next_step(&context.command(&["list"]));
    context.print(&sheet.finish()).map(|()| Status::Done)
}

fn ask_for_token(context: &Context) -> Result<String> {
    if io::stdin().is_terminal() {
        eprint!("{} ", context.locale.text("site-ask-token"));
    }
    Ok(io::stdin().lines().next().transpose()?.unwrap_or_default())
}

/// The token is only forgotten, since a sign-in link may be the learner's one way in.
pub fn logout(context: &Context) -> Result<Status> {
    match std::fs::remove_file(Login::path()) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(error).with_context(|| format!("cannot remove {}", Login::path().display()))
        }
        _ => context.print(&format!("{}\n", context.locale.text("site-signed-out"))).map(|()| Status::Done),
    }
}
