//! The hosts that callbacks may go to.

use std::str::FromStr;

use reqwest::Url;

const MAX_URL: usize = 2000;

/// A host that callbacks may go to, on one port or on any.
#[derive(Clone, Debug)]
pub struct CallbackHost {
    host: String,
    port: Option<u16>,
}

impl FromStr for CallbackHost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let url = Url::parse(&format!("http://{text}")).ok().filter(|_| !text.contains(['/', '@', '?', '#', '*']));
        let host =
            url.as_ref().and_then(Url::host_str).ok_or("expected a host, such as example.org or 10.0.0.5:3000")?;
        Ok(Self { host: host.to_owned(), port: text.rsplit_once(':').and_then(|(_, port)| port.parse().ok()) })
    }
}

/// The URL, if a callback may go there. The error completes a sentence that starts with the field's name.
pub fn permitted(hosts: &[CallbackHost], text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| text.len() <= MAX_URL && ["http", "https"].contains(&url.scheme()));
    let url = url.ok_or("is not an http or https URL of at most 2000 characters")?;
    let admits = |listed: &CallbackHost| {
        url.host_str() == Some(&listed.host) && listed.port.is_none_or(|port| url.port_or_known_default() == Some(port))
    };
    if hosts.iter().any(admits) { Ok(url) } else { Err("names a host that --callback-host does not list") }
}
