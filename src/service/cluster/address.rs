//! The queue's address, credentials and TLS options.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;

/// Three unanswered pings end a connection, so a dead server is noticed within half a minute.
const PING_INTERVAL: Duration = Duration::from_secs(5);
/// What to add to an error that holds these words.
const ADVICE: [(&str, &str); 5] = [
    ("UnknownIssuer", "; --queue-ca names the authority that signed the server's certificate"),
    ("BadCertificate", "; the server wants a --queue-certificate that it trusts"),
    ("CertificateRequired", "; the server wants a --queue-certificate that it trusts"),
    ("could not add certificate", "; --queue-key must be the key of --queue-certificate"),
    ("require_tls", "; tls://, --queue-ca and --queue-certificate each need a server with TLS"),
];

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Options of a cluster")]
pub struct Address {
    /// A NATS server with JetStream, as nats://[USER:PASSWORD@]HOST[:PORT] or tls://...; separate several with commas
    #[arg(long, value_name = "URL", env = "GRADER_QUEUE", hide_env_values = true)]
    queue: Option<String>,
    /// A NATS .creds file
    #[arg(long, value_name = "FILE", requires = "queue")]
    queue_credentials: Option<PathBuf>,
    /// Require TLS, and trust this authority's certificate in place of the system's
    #[arg(long, value_name = "FILE", requires = "queue")]
    queue_ca: Option<PathBuf>,
    /// Require TLS, and present this certificate
    #[arg(long, value_name = "FILE", requires_all = ["queue", "queue_key"])]
    queue_certificate: Option<PathBuf>,
    /// The private key of that certificate
    #[arg(long, value_name = "FILE", requires = "queue_certificate")]
    queue_key: Option<PathBuf>,
}

impl std::fmt::Debug for Address {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.servers().map(|servers| hosts(&servers)).unwrap_or_default())
    }
}

impl Address {
    pub fn is_given(&self) -> bool {
        self.queue.is_some()
    }

    /// The first connection must succeed. After that the client reconnects by itself for ever.
    pub(super) async fn connect(&self) -> Result<Client> {
        let servers = self.servers()?;
        let mut options = ConnectOptions::new().name("grader").ping_interval(PING_INTERVAL).event_callback(log);
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options = match servers.iter().find_map(|server| Some((server.username()?, server.password()))) {
            Some((user, Some(password))) => options.user_and_password(decode(user), decode(password)),
            Some((token, None)) => options.token(decode(token)),
            None => options,
        };
        self.check_files()?;
        if let Some(path) = &self.queue_credentials {
            options = options.credentials_file(path).await.with_context(|| format!("cannot use {}", path.display()))?;
        }
        if let Some(path) = &self.queue_ca {
            options = options.add_root_certificates(path.clone()).require_tls(true);
        }
        if let Some((certificate, key)) = self.queue_certificate.clone().zip(self.queue_key.clone()) {
            options = options.add_client_certificate(certificate, key).require_tls(true);
        }
        // The servers of a cluster name one another without a scheme, and must not be reached in the clear.
        if servers.iter().any(ServerAddr::tls_required) {
            options = options.require_tls(true);
        }
        let connected = options.connect(servers.as_slice()).await;
        connected.map_err(|error| {
            let error = error.to_string();
            let advice = ADVICE.iter().find(|(sign, _)| error.contains(sign)).map_or("", |(_, advice)| advice);
            anyhow::anyhow!("cannot connect to the queue at {}: {error}{advice}", hosts(&servers))
        })
    }

    /// The client's own errors name no file.
    fn check_files(&self) -> Result<()> {
        for (path, label) in [
            (&self.queue_credentials, "USER JWT"),
            (&self.queue_ca, "CERTIFICATE"),
            (&self.queue_certificate, "CERTIFICATE"),
            (&self.queue_key, "PRIVATE KEY"),
        ] {
            let Some(path) = path else { continue };
            let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(String::from_utf8_lossy(&bytes).contains(label), "{} holds no {label} block", path.display());
        }
        Ok(())
    }

    /// No error quotes the URL, which may hold a password.
    fn servers(&self) -> Result<Vec<ServerAddr>> {
        let urls = self.queue.as_deref().context("name the queue, as in --queue nats://HOST:4222")?;
        let parse = |url: &str| {
            let server: ServerAddr = url.trim().parse().context("--queue is not a URL such as nats://HOST:4222")?;
            ensure!(!server.is_websocket() && !server.host().is_empty(), "--queue takes nats://HOST or tls://HOST");
            Ok(server)
        };
        urls.split(',').map(parse).collect()
    }
}

fn hosts(servers: &[ServerAddr]) -> String {
    servers.iter().map(|server| format!("{}:{}", server.host(), server.port())).collect::<Vec<_>>().join(", ")
}

async fn log(event: Event) {
    match event {
        Event::Connected | Event::Closed | Event::Draining => {}
        failure => tracing::warn!(%failure, "the connection to the queue has a problem"),
    }
}
