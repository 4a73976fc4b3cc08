//! Connecting to PostgreSQL, with errors that an operator can act on. None quotes the URL, which may hold a password.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::Url;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection};

const CONNECTIONS: u32 = 10;
/// The pool tries a refused connection again for this long, while a request waits.
const TIMEOUT: Duration = Duration::from_secs(3);
/// A database that sleeps when idle is slow to answer its first caller.
const FIRST_TIMEOUT: Duration = Duration::from_secs(15);
const TLS_MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

pub async fn connect(text: &str) -> Result<AnyPool> {
    let url = Url::parse(text).ok().filter(|url| ["postgres", "postgresql"].contains(&url.scheme()));
    let url = url.context("it is not a URL such as postgres://USER:PASSWORD@HOST/NAME")?;
    url.query_pairs().try_for_each(|(name, value)| check_tls_option(&name, &value))?;
    let place = || format!("at {}:{}", url.host_str().unwrap_or("localhost"), url.port().unwrap_or(5432));
    // A pool would only say that it timed out.
    let first = tokio::time::timeout(FIRST_TIMEOUT, AnyConnection::connect(text)).await;
    first
        .map_err(|_| anyhow!("no answer"))
        .and_then(|first| first.map_err(short_error))
        .with_context(place)?
        .close()
        .await?;
    Ok(AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(TIMEOUT).connect_lazy(text)?)
}

/// The driver ignores an option that it does not know, and would then check no certificate.
fn check_tls_option(name: &str, value: &str) -> Result<()> {
    match name {
        "sslmode" | "ssl-mode" => {
            ensure!(
                TLS_MODES.contains(&value.to_lowercase().as_str()),
                "`{name}` must be one of {}",
                TLS_MODES.join(", ")
            );
        }
        "sslrootcert" | "ssl-root-cert" | "ssl-ca" | "sslcert" | "ssl-cert" | "sslkey" | "ssl-key" => {
            std::fs::File::open(value).with_context(|| format!("cannot read {value}"))?;
        }
        _ if name.to_lowercase().starts_with("ssl") => {
            bail!("`{name}` is not an option; there are sslmode, sslrootcert, sslcert and sslkey");
        }
        _ => {}
    }
    Ok(())
}

/// The driver's errors repeat their causes, and cite lines of the server's source.
fn short_error(error: sqlx::Error) -> anyhow::Error {
    match error {
        sqlx::Error::Database(refusal) => anyhow!("{}", refusal.message()),
        other => anyhow!("{other}"),
    }
}
