//! LTI, against a platform of the test's own.

mod launches;
mod scores;

use std::collections::{BTreeMap, HashMap};
use std::future::IntoFuture;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::http::{StatusCode, Uri};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use rand_chacha::rand_core::SeedableRng;
use reqwest::Url;
use rsa::pkcs1::EncodeRsaPrivateKey;

use super::*;

const LTI: &str = "https://purl.imsglobal.org/spec/lti/claim";
const MEMBERSHIP: &str = "http://purl.imsglobal.org/vocab/lis/v2/membership";

static KEYS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let key = |seed| rsa::PrivateKey::new(&mut rand_chacha::ChaCha20Rng::seed_from_u64(seed), 2048).unwrap();
    [1, 2].map(|seed| key(seed).to_pkcs1_der().unwrap().as_bytes().to_vec())
});

#[derive(Default)]
struct State {
    /// Which of `KEYS` it publishes.
    key: usize,
    is_down: bool,
    /// The grader's, as last fetched.
    tool_keys: Value,
    /// Every score that it has taken, by user.
    scores: BTreeMap<String, Vec<Value>>,
    /// One to a page.
    members: Vec<Value>,
    registered: Value,
}

struct Platform {
    url: String,
    state: Arc<Mutex<State>>,
}

/// The claims of a token that the grader signed for this audience.
fn verified(keys: &Value, token: &str, audience: &str) -> Option<Value> {
    let id = jsonwebtoken::decode_header(token).ok()?.kid?;
    let key = keys["keys"].as_array()?.iter().find(|key| key["kid"] == id)?;
    let key = DecodingKey::from_rsa_components(key["n"].as_str()?, key["e"].as_str()?).ok()?;
    let mut rules = Validation::new(Algorithm::RS256);
    rules.set_audience(&[audience]);
    rules.set_issuer(&["client"]);
    Some(jsonwebtoken::decode(token, &key, &rules).ok()?.claims)
}

fn form(pairs: &[(&str, &str)]) -> Value {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish().into()
}

fn answer(state: &mut State, url: &str, uri: &Uri, headers: &HeaderMap, body: &str) -> (u16, String, Value) {
    let has_token = |scope: &str| headers.get("authorization").is_some_and(|it| it.to_str().unwrap().ends_with(scope));
    let (status, value) = match uri.path() {
        "/jwks" => {
            let pair = ring::rsa::KeyPair::from_der(&KEYS[state.key]).unwrap();
            let ring::rsa::PublicKeyComponents::<Vec<u8>> { n, e } = pair.public().into();
            (
                200,
                json!({"keys": [{"kty": "RSA", "kid": state.key.to_string(), "n": BASE64.encode(n), "e": BASE64.encode(e)}]}),
            )
        }
        _ if state.is_down => (503, json!("Down for repairs")),
        "/token" => {
            let fields: HashMap<_, _> = form_urlencoded::parse(body.as_bytes()).collect();
            match verified(&state.tool_keys, &fields["client_assertion"], &format!("{url}/token")) {
                Some(_) => (200, json!({"access_token": fields["scope"], "expires_in": 3600})),
                None => (400, json!({"error": "invalid_client"})),
            }
        }
        "/items/1/scores" if has_token("/scope/score") && uri.query() == Some("type=1") => {
            let score: Value = serde_json::from_str(body).unwrap();
            let earlier = state.scores.entry(score["userId"].as_str().unwrap().to_owned()).or_default();
            let is_old = earlier.last().is_some_and(|last| last["timestamp"].as_str() >= score["timestamp"].as_str());
            earlier.extend((!is_old).then_some(score));
            (if is_old { 409 } else { 200 }, Value::Null)
        }
        "/members" if has_token("contextmembership.readonly") => {
            let page: usize = uri.query().unwrap_or("0").parse().unwrap();
            let next = if page + 1 < state.members.len() {
                format!("<{url}/members?{}>; rel=\"next\"", page + 1)
            } else {
                String::new()
            };
            return (200, next, json!({"members": [state.members[page]]}));
        }
        "/openid" => (
            200,
            json!({
                "issuer": uri.query().unwrap_or(url), "authorization_endpoint": format!("{url}/auth"), "token_endpoint": format!("{url}/token"),
                "jwks_uri": format!("{url}/jwks"), "registration_endpoint": format!("{url}/register"),
            }),
        ),
        "/register" if has_token("Bearer once") => {
            state.registered = serde_json::from_str(body).unwrap();
            (
                200,
                json!({"client_id": "client", "https://purl.imsglobal.org/spec/lti-tool-configuration": {"deployment_id": "1"}}),
            )
        }
        _ => (401, Value::Null),
    };
    (status, String::new(), value)
}

impl Platform {
    fn start() -> Self {
        let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let platform = Self { url: format!("http://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let (url, state) = (platform.url.clone(), platform.state.clone());
        let handler = move |uri: Uri, headers: HeaderMap, body: String| {
            let (status, link, value) = answer(&mut state.lock().unwrap(), &url, &uri, &headers, &body);
            std::future::ready((StatusCode::from_u16(status).unwrap(), [("link", link)], value.to_string()))
        };
        RUNTIME.spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        platform
    }

    fn registered(server: &Client, name: &str) -> Self {
        let platform = Self::start();
        server.send(&format!("PUT /v1/lti/platforms/{name}"), platform.registration()).json(200);
        platform.state().tool_keys = server.get("/lti/jwks").json(200);
        platform
    }

    fn registration(&self) -> Value {
        let url = &self.url;
        json!({
            "issuer": url, "client_id": "client", "deployment_ids": ["1"],
            "auth_url": format!("{url}/auth"), "token_url": format!("{url}/token"), "jwks_url": format!("{url}/jwks"),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The `state` of a new login, and the claims of a right launch of `sum` for it.
    fn login(&self, server: &Client, user: &str, role: &str) -> (String, Value) {
        let reply = server.with_key("").send("POST /lti/login", form(&[("iss", &self.url), ("login_hint", user)]));
        let asked = Url::parse(reply.headers["location"].to_str().unwrap()).unwrap();
        let asked: HashMap<_, _> = asked.query_pairs().into_owned().collect();
        assert_eq!(asked["redirect_uri"], format!("{}/lti/launch", server.url));
        let now = jiff::Timestamp::now().as_second();
        let claims = json!({
            "iss": self.url, "aud": "client", "sub": user, "name": user.to_uppercase(), "iat": now, "exp": now + 60, "nonce": asked["nonce"],
            format!("{LTI}/version"): "1.3.0",
            format!("{LTI}/message_type"): "LtiResourceLinkRequest",
            format!("{LTI}/deployment_id"): "1",
            format!("{LTI}/roles"): [format!("{MEMBERSHIP}#{role}")],
            format!("{LTI}/context"): {"id": "7", "title": "Computing 1"},
            format!("{LTI}/resource_link"): {"id": "1", "title": "Homework"},
            format!("{LTI}/custom"): {"problem": "sum"},
            "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": {"lineitem": format!("{}/items/1?type=1", self.url)},
        });
        (asked["state"].clone(), claims)
    }

    fn launch_with(&self, server: &Client, user: &str, role: &str, change: impl FnOnce(&mut Value)) -> Reply {
        let (state, mut claims) = self.login(server, user, role);
        change(&mut claims);
        let key = self.state().key;
        post_launch(server, &state, &signed(&claims, key), &[])
    }

    fn learner(&self, server: &Client, user: &str) -> Client {
        signed_in(server, &self.launch_with(server, user, "Learner", |_| {}))
    }

    /// Also gives the route of the link's assignment.
    fn instructor(&self, server: &Client) -> (Client, String) {
        let reply = self.launch_with(server, "tess", "Instructor", |_| {});
        let place = Url::parse(reply.headers["location"].to_str().unwrap()).unwrap();
        let query: HashMap<_, _> = place.query_pairs().collect();
        assert_eq!(place.path(), "/teach");
        (signed_in(server, &reply), format!("/v1/classes/{}/assignments/{}", query["class"], query["assignment"]))
    }

    fn last_score(&self, user: &str) -> Value {
        self.state().scores.get(user).and_then(|all| all.last()).cloned().unwrap_or_default()
    }
}

fn signed(claims: &Value, key: usize) -> String {
    let header = Header { kid: Some(key.to_string()), ..Header::new(Algorithm::RS256) };
    jsonwebtoken::encode(&header, claims, &EncodingKey::from_rsa_der(&KEYS[key])).unwrap()
}

fn post_launch(server: &Client, state: &str, token: &str, headers: &[(&str, &str)]) -> Reply {
    server.with_key("").try_send("POST /lti/launch", headers, &form(&[("state", state), ("id_token", token)])).unwrap()
}

#[track_caller]
fn signed_in(server: &Client, launched: &Reply) -> Client {
    assert_eq!(launched.status, 303, "{}", launched.text);
    server.with_key(launched.headers["location"].to_str().unwrap().split_once("#token=").unwrap().1)
}
