//! The RSA keys that sign what we send to platforms. The newest signs, and the one before it stays published.

use anyhow::{Context, Result, anyhow};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;
use ring::rsa::{KeyPair, PublicKeyComponents};
use rsa::pkcs1::EncodeRsaPrivateKey;
use serde_json::{Value, json};

use super::platform::Platform;
use crate::service::moment::Moment;
use crate::service::store::Store;
use crate::service::{App, new_id, random_bytes};

const BITS: usize = 2048;
/// Moodle allows nothing for a clock that is behind ours.
const BACKDATE_SECONDS: i64 = 30;
const LIFETIME_SECONDS: i64 = 300;

/// Gives its id.
pub async fn add(store: &Store) -> Result<String> {
    let make = || rsa::PrivateKey::new(&mut ChaCha20Rng::from_seed(random_bytes()), BITS);
    let key = tokio::task::spawn_blocking(make).await??.to_pkcs1_der()?;
    let id = new_id();
    store.add_lti_key(&id, &BASE64.encode(key.as_bytes())).await?;
    Ok(id)
}

/// Each as its id and its DER, the newest first.
async fn current(app: &App) -> Result<Vec<(String, Vec<u8>)>> {
    let _only_one_is_made = app.lti.first_key.lock().await;
    let mut keys = app.store.lti_keys().await?;
    if keys.is_empty() {
        add(&app.store).await?;
        keys = app.store.lti_keys().await?;
    }
    keys.into_iter().map(|(id, key)| Ok((id, BASE64.decode(key)?))).collect()
}

pub async fn public_set(app: &App) -> Result<Value> {
    let public = |(id, key): (String, Vec<u8>)| {
        let pair = KeyPair::from_der(&key).map_err(|why| anyhow!("the LTI key {id} is damaged: {why}"))?;
        let PublicKeyComponents::<Vec<u8>> { n, e } = pair.public().into();
        Ok(json!({"kty": "RSA", "alg": "RS256", "use": "sig", "kid": id, "n": BASE64.encode(n), "e": BASE64.encode(e)}))
    };
    Ok(json!({"keys": current(app).await?.into_iter().map(public).collect::<Result<Vec<_>>>()?}))
}

/// Adds the issuer and the times.
pub async fn sign(app: &App, platform: &Platform, mut claims: Value) -> Result<String> {
    let (id, key) = current(app).await?.into_iter().next().context("there is no LTI key")?;
    let now = Moment::now().seconds();
    claims["iss"] = json!(platform.registration.client_id);
    (claims["iat"], claims["exp"]) = (json!(now - BACKDATE_SECONDS), json!(now + LIFETIME_SECONDS));
    let header = Header { kid: Some(id), ..Header::new(Algorithm::RS256) };
    Ok(jsonwebtoken::encode(&header, &claims, &EncodingKey::from_rsa_der(&key))?)
}
