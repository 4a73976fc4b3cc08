//! What the routes' own descriptions leave to be said once: errors, credentials, and the shape of a result.

use serde_json::{Map, Value, json};
use utoipa::openapi::OpenApi;
use utoipa::{PartialSchema, ToSchema};

use crate::grade::Verdict;
use crate::service::http::error::ProblemDetails;

pub const JUDGE0_TAG: &str = "Judge0";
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
    document["components"]["securitySchemes"] = json!({
        "bearer": {"type": "http", "scheme": "bearer", "description": "The site's key, or a learner's token"},
        "judge0": {"type": "apiKey", "in": "header", "name": "X-Auth-Token", "description": "The site's key"},
    });
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for operation in item.as_object_mut().into_iter().flat_map(Map::values_mut) {
            let (security, error) = if operation["tags"] == json!([JUDGE0_TAG]) {
                (
                    json!([{"judge0": []}, {"bearer": []}]),
                    json!({"application/json": {"schema": {"type": ["object", "array"]}}}),
                )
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

/// A result, as `grader check --json` prints it.
#[derive(ToSchema)]
#[schema(as = GradingResult)]
#[expect(dead_code, reason = "it describes JSON that `report` writes")]
pub struct ResultSchema {
    format: u32,
    problem: String,
    language: Option<String>,
    isolation: String,
    verdict: Verdict,
    score: f64,
    max_score: f64,
    compile: CompileSchema,
    tests: Vec<TestSchema>,
    hints: Vec<HintSchema>,
    /// Has `input`, or for a function `args`, and `expected`, `output`, `verdict` and `message`.
    #[schema(value_type = Option<Object>)]
    counterexample: Option<Value>,
}

#[derive(ToSchema)]
#[schema(as = Compilation)]
#[expect(dead_code, reason = "it describes JSON that `report` writes")]
pub struct CompileSchema {
    ok: bool,
    message: String,
}

/// A hidden or a skipped test lacks `input`, `expected`, `output` and `stderr`.
#[derive(ToSchema)]
#[schema(as = Test)]
#[expect(dead_code, reason = "it describes JSON that `report` writes")]
pub struct TestSchema {
    group: String,
    name: String,
    visible: bool,
    verdict: Verdict,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kib: u64,
    message: String,
    input: Option<String>,
    expected: Option<String>,
    output: Option<String>,
    stderr: Option<String>,
}

#[derive(ToSchema)]
#[schema(as = Hint)]
#[expect(dead_code, reason = "it describes JSON that `report` writes")]
pub struct HintSchema {
    id: String,
    text: String,
}
