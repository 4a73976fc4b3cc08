//! Callbacks, to a receiver of the test's own.

use std::future::IntoFuture;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use axum::http::{Method, StatusCode, Uri};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ring::hmac;

use super::*;

pub struct Call {
    pub method: Method,
    path: String,
    headers: HeaderMap,
    pub body: String,
}

/// Answers with these statuses in turn, and then with 200. Gives its host and port.
pub fn receiver(statuses: &'static [u16]) -> (String, Receiver<Call>) {
    let (sender, calls) = channel();
    let statuses = Arc::new(Mutex::new(statuses.iter()));
    let answer = move |method, uri: Uri, headers, body| {
        let _ = sender.send(Call { method, path: uri.path().to_owned(), headers, body });
        let status = StatusCode::from_u16(*statuses.lock().unwrap().next().unwrap_or(&200)).unwrap();
        std::future::ready((status, [("location", "/elsewhere")]))
    };
    let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let host = listener.local_addr().unwrap().to_string();
    RUNTIME.spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
    (host, calls)
}

#[test]
fn a_webhook_is_signed_and_retried_past_a_redirect_and_a_restart() {
    let (site, (host, calls)) = (Site::new(), receiver(&[307, 500]));
    let mut server = site.serve(&["--callback-host", &host]);
    server.submit(with(python("sum", RIGHT), "callback_url", format!("http://{host}/hook")));
    let next = || calls.recv_timeout(TIMEOUT).unwrap();
    let first = next();
    server.terminate();
    server.child.wait().unwrap();
    let server = site.serve(&["--callback-host", &host]);
    let secret = fs::read_to_string(site.path("data/webhook-secret")).unwrap();
    let key = hmac::Key::new(hmac::HMAC_SHA256, &BASE64.decode(secret.trim().strip_prefix("whsec_").unwrap()).unwrap());
    for call in [first, next(), next()] {
        let header = |name: &str| call.headers[name].to_str().unwrap();
        let signed = format!("{}.{}.{}", header("webhook-id"), header("webhook-timestamp"), call.body);
        assert_eq!(header("webhook-signature"), format!("v1,{}", BASE64.encode(hmac::sign(&key, signed.as_bytes()))));
        let data = serde_json::from_str::<Value>(&call.body).unwrap()["data"].take();
        assert_eq!((call.path.as_str(), &data["id"]), ("/hook", &json!(header("webhook-id"))));
        assert_eq!(data["result"]["verdict"], "accepted");
        assert!(!call.body.contains("70001 70002"), "it holds a hidden input");
    }
    eventually("it was delivered", || server.get("/metrics").text.contains("outcome=\"delivered\"} 1\n"));
}

#[test]
fn a_callback_to_an_unlisted_host_is_refused() {
    let (site, (listed, _), (other, calls)) = (Site::new(), receiver(&[]), receiver(&[]));
    let server = site.serve(&["--callback-host", &listed]);
    for url in [format!("http://{other}/"), format!("http://{listed}@{other}/"), format!("ftp://{listed}/")] {
        let reply = server.send("POST /v1/submissions?wait=true", with(python("sum", RIGHT), "callback_url", url));
        assert!(reply.error(422, "bad_request").contains("callback_url"));
    }
    assert!(calls.try_recv().is_err());
}
