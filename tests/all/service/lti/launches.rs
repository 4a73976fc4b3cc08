//! Registering, launching, and picking content.

use super::*;

#[track_caller]
fn assert_refused(reply: Reply, why: &str) {
    assert!((400..500).contains(&reply.status) && reply.text.contains(why), "{why}: {} {}", reply.status, reply.text);
}

#[test]
fn each_check_refuses_a_launch_that_fails_only_it() {
    let site = Site::new();
    let server = site.serve(&[]);
    let platform = Platform::registered(&server, "lms");
    let now = jiff::Timestamp::now().as_second();
    for (claim, value, why) in [
        ("iss", json!("https://other.example"), "issuer"),
        ("aud", json!("another"), "audience"),
        ("aud", json!(["client", "another"]), "azp"),
        ("aud", Value::Null, "aud"),
        ("azp", json!("another"), "azp"),
        ("exp", json!(now - 45), "expired"),
        ("exp", Value::Null, "exp"),
        ("iat", json!(now + 600), "iat"),
        ("nonce", json!("another"), "nonce"),
        ("sub", json!(""), "sub"),
        (&format!("{LTI}/deployment_id"), json!("2"), "deployment"),
        (&format!("{LTI}/version"), json!("1.1"), "version"),
        (&format!("{LTI}/message_type"), json!("Other"), "message_type"),
        (&format!("{LTI}/resource_link"), json!({}), "resource_link"),
    ] {
        assert_refused(platform.launch_with(&server, "ana", "Learner", |claims| claims[claim] = value), why);
    }
    let (state, claims) = platform.login(&server, "ana", "Learner");
    let (good, forged) = (signed(&claims, 0), signed(&claims, 1));
    let [header, payload, _] = good.split('.').collect::<Vec<_>>()[..] else { panic!("{good}") };
    let with_secret = jsonwebtoken::encode(&Header::default(), &claims, &EncodingKey::from_secret(b"")).unwrap();
    for (token, why) in [
        (format!("{header}.{payload}.{}", forged.rsplit('.').next().unwrap()), "signature"),
        (forged, "signature"),
        (format!("{}.{payload}.", BASE64.encode(r#"{"alg":"none"}"#)), "algorithm"),
        (with_secret, "algorithm"),
    ] {
        assert_refused(post_launch(&server, &state, &token, &[]), why);
    }
    assert_refused(post_launch(&server, &format!("{state}x"), &good, &[]), "state");
    assert_refused(post_launch(&server, &platform.login(&server, "ana", "Learner").0, &good, &[]), "nonce");
    assert_refused(post_launch(&server, &state, &good, &[("origin", "https://other.example")]), "another browser");
    assert_eq!(server.get("/v1/classes").json(200)["classes"], json!([]));

    let cookie = format!("lti-{}=1", claims["nonce"].as_str().unwrap());
    signed_in(&server, &post_launch(&server, &state, &good, &[("origin", "null"), ("cookie", &cookie)]));
    assert_refused(post_launch(&server, &state, &good, &[]), "used before");
    let unknown = server.get("/lti/login?iss=%3Cscript%3E&login_hint=1");
    assert_refused(unknown, "&lt;script&gt;");

    platform.state().key = 1;
    platform.learner(&server, "ana");
    let (state, claims) = platform.login(&server, "ana", "Learner");
    assert_refused(post_launch(&server, &state, &signed(&claims, 0), &[]), "signature");
}

#[test]
fn a_course_becomes_a_class_with_its_roster_and_two_platforms_share_nobody() {
    let site = Site::new();
    let server = site.serve(&[]);
    let [one, other] = ["one", "other"].map(|name| Platform::registered(&server, name));
    let (ana, namesake, gone) =
        (one.learner(&server, "ana"), other.learner(&server, "ana"), one.learner(&server, "gone"));
    let submission = format!("/v1/submissions/{}", ana.grade("sum", RIGHT)["id"].as_str().unwrap());
    namesake.get(&submission).error(404, "not_found");
    let me = ana.get("/v1/me").json(200);
    assert_eq!(
        (&me["learner"], &me["name"], &me["class"]["title"]),
        (&json!("one:ana"), &json!("ANA"), &json!("Computing 1"))
    );
    let taken_over =
        server.send("PUT /v1/lti/platforms/one", with(one.registration(), "issuer", "https://new.example"));
    assert!(taken_over.error(422, "bad_request").contains("another issuer"));
    let policy = server.get("/").headers["content-security-policy"].to_str().unwrap().to_owned();
    assert!(policy.split_once("frame-ancestors").unwrap().1.contains(&one.url), "{policy}");

    one.state().members = vec![
        json!({"user_id": "ana", "roles": ["Learner"]}),
        json!({"user_id": "bo", "given_name": "Bo", "family_name": "Li", "roles": ["Learner", format!("{MEMBERSHIP}/Instructor#TeachingAssistant")]}),
        json!({"user_id": "cy", "roles": ["Learner"], "status": "Inactive"}),
        json!({"user_id": "di", "roles": ["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"]}),
    ];
    let service = json!({"context_memberships_url": format!("{}/members", one.url)});
    let launched = one.launch_with(&server, "tess", "Instructor", |claims| {
        claims["https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"] = service
    });
    let (tess, members) =
        (signed_in(&server, &launched), format!("/v1/classes/{}/members", me["class"]["id"].as_str().unwrap()));
    eventually("the roster came", || gone.get("/v1/me").status == 401);
    let listed = tess.get(&members).json(200);
    let listed: Value =
        listed["members"].as_array().unwrap().iter().map(|it| json!([it["learner"], it["name"], it["role"]])).collect();
    assert_eq!(
        listed,
        json!([
            ["one:ana", "ANA", "learner"],
            ["one:bo", "Bo Li", "learner"],
            ["one:di", null, "learner"],
            ["one:tess", "TESS", "instructor"]
        ])
    );
    other.instructor(&server).0.get(&members).error(403, "forbidden");
}

#[test]
fn an_instructor_picks_a_lesson_and_the_answer_is_signed_with_the_newest_key() {
    let site = Site::new();
    let server = site.serve(&[]);
    let platform = Platform::registered(&server, "lms");
    let ask = |role| {
        platform.launch_with(&server, "tess", role, |claims| {
            claims[format!("{LTI}/message_type")] = json!("LtiDeepLinkingRequest");
            claims["https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"] =
                json!({"deep_link_return_url": platform.url, "data": "theirs"});
        })
    };
    assert_refused(ask("Learner"), "instructor");
    let field = |page: Reply, name: &str| {
        page.text.split(&format!("name=\"{name}\" value=\"")).nth(1).unwrap().split('"').next().unwrap().to_owned()
    };
    let request = field(ask("Instructor"), "request");
    let pick =
        || field(server.send("POST /lti/pick", form(&[("request", &request), ("choice", "lesson:free")])), "JWT");
    let before = pick();
    server.send("POST /v1/lti/keys", Value::Null).json(200);
    let (after, keys) = (pick(), server.get("/lti/jwks").json(200));
    assert!(
        verified(&keys, &before, &platform.url).is_some()
            && verified(&platform.state().tool_keys, &after, &platform.url).is_none()
    );
    let claims = verified(&keys, &after, &platform.url).unwrap();
    let item = &claims["https://purl.imsglobal.org/spec/lti-dl/claim/content_items"][0];
    assert_eq!((&item["custom"], &item["lineItem"]["scoreMaximum"]), (&json!({"lesson": "free"}), &json!(100.0)));
    assert_eq!(claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"], "theirs");
}

#[test]
fn registering_takes_an_invitation_which_works_once() {
    let (site, platform) = (Site::new(), Platform::start());
    let server = site.serve(&[]);
    let mut command = grader();
    command.args(["admin", "lti-invitation", "lms", "--public-url", &server.url, "--data"]).arg(site.path("data"));
    let printed = crate::support::run(command.env_remove("GRADER_API_KEY")).stdout;
    let invited = printed.trim().strip_prefix(&server.url).unwrap();
    let register = |path: &str, query: &str| {
        server
            .with_key("")
            .get(&format!("{path}&registration_token=once&openid_configuration={}/openid{query}", platform.url))
    };
    assert_refused(register("/lti/register?invitation=guess", ""), "invitation");
    assert_refused(register(invited, "?https://other.example"), "issuer");
    assert!(platform.state().registered.is_null());
    assert!(register(invited, "").text.contains("org.imsglobal.lti.close"));
    assert_eq!(platform.state().registered["initiate_login_uri"], format!("{}/lti/login", server.url));
    platform.learner(&server, "ana");
    assert_eq!(server.send("DELETE /v1/lti/platforms/lms", Value::Null).status, 204);
    assert_refused(register(invited, ""), "has been used");
}
