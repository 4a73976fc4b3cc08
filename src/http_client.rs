//! The client for calls to other servers.

pub fn choose_tls_provider() {
    // Fails only where it is already installed.
    #[allow(deprecated, reason = "it lacks post-quantum key exchange, but the other provider is far slower to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// It follows no redirect.
pub fn new() -> reqwest::Result<reqwest::Client> {
    choose_tls_provider();
    let agent = concat!("grader/", env!("CARGO_PKG_VERSION"));
    reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).user_agent(agent).build()
}

/// Whether what is sent there crosses no network in the clear.
pub fn is_protected(url: &reqwest::Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let is_loopback =
        host.rsplit('.').next() == Some("localhost") || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback());
    url.scheme() == "https" || url.scheme() == "http" && is_loopback
}
