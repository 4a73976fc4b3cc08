//! Completes the OpenAPI text with what all routes share: errors, credentials and the result document.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use utoipa::openapi::{OpenApi, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::grade::Verdict;
use crate::report::Document;
use crate::service::http::error::ProblemDetails;
use crate::service::worker::RunOutcome;

pub const JUDGE0_TAG: &str = "Judge0";
pub const JOBE_TAG: &str = "Jobe";
const ERRORS: [(&str, &str); 8] = [
    ("400", "The request is malformed"),
    ("401", "The key or token is missing, wrong, expired or revoked"),
    ("403", "The token does not reach this"),
    ("404", "There is no such thing"),
    ("413", "The request is too large"),
    ("422", "A value is not acceptable"),
    ("429", "The learner has asked too often"),
    ("503", "The queue or the disk is full, or the server is stopping"),
];

pub fn complete(description: OpenApi) -> Value {
    let mut document = json!(description);
    document["info"] =
        json!({"title": "grader", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION")});
    document["components"]["schemas"]["ProblemDetails"] = json!(ProblemDetails::schema());
    for (name, schema) in result_schemas() {
        document["components"]["schemas"][name] = schema;
    }
    // An `Assignment` is its `Terms` and more.
    document["components"]["schemas"]["Terms"].as_object_mut().map(|terms| terms.remove("additionalProperties"));
    document["components"]["securitySchemes"] = json!({
        "bearer": {"type": "http", "scheme": "bearer", "description": "The site's key, or a learner's token"},
        "jobe": {"type": "apiKey", "in": "header", "name": "X-API-KEY", "description": "The site's key"},
        "judge0": {"type": "apiKey", "in": "header", "name": "X-Auth-Token", "description": "The site's key"},
    });
    // The router's `{*path}` is `{path}` in OpenAPI.
    let paths = document["paths"].as_object().into_iter().flatten();
    document["paths"] = paths.map(|(path, item)| (path.replace("{*", "{"), item.clone())).collect();
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for operation in item.as_object_mut().into_iter().flat_map(Map::values_mut) {
            let (security, error) = if operation["tags"] == json!([JUDGE0_TAG]) {
                (
                    json!([{"judge0": []}, {"bearer": []}]),
                    json!({"application/json": {"schema": {"type": ["object", "array"]}}}),
                )
            } else if operation["tags"] == json!([JOBE_TAG]) {
                (json!([{"jobe": []}, {"bearer": []}]), json!({"application/json": {"schema": {"type": "string"}}}))
            } else {
                let schema = json!({"$ref": "#/components/schemas/ProblemDetails"});
                (json!([{"bearer": []}]), json!({"application/problem+json": {"schema": schema}}))
            };
            let is_open = path == "/healthz";
            operation["security"] = if is_open { json!([]) } else { security };
            for (status, description) in ERRORS.into_iter().filter(|(status, _)| !is_open || *status == "503") {
                operation["responses"][status] = json!({"description": description, "content": error});
            }
        }
    }
    document
}

/// Lets routes refer by name to types that `schemars` describes, as it does for `grader schema result`.
macro_rules! described_by_schemars {
    ($($described:ty),+) => {
        $(
            impl PartialSchema for $described {
                fn schema() -> RefOr<Schema> {
                    Schema::default().into()
                }
            }

            impl ToSchema for $described {
                fn name() -> std::borrow::Cow<'static, str> {
                    Self::schema_name()
                }
            }
        )+

        fn result_schemas() -> Map<String, Value> {
            let settings = SchemaSettings::draft2020_12().for_serialize();
            let mut generator = settings.with(|it| it.definitions_path = "/components/schemas".into()).into_generator();
            $(generator.subschema_for::<$described>();)+
            generator.take_definitions(true)
        }
    };
}

described_by_schemars!(
    crate::grade::ProgramEvidence,
    crate::report::Counterexample,
    Document,
    RunOutcome,
    crate::report::TraceDocument,
    Verdict
);
