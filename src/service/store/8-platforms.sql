CREATE TABLE lti_platforms (
    name TEXT PRIMARY KEY,
    registration TEXT NOT NULL -- JSON
);

CREATE TABLE lti_keys (
    id TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    private_key TEXT NOT NULL -- PKCS #1, in base64url
);

-- The classes that are a platform's courses. They outlive its registration.
CREATE TABLE lti_classes (
    class TEXT PRIMARY KEY,
    platform TEXT NOT NULL,
    issuer TEXT NOT NULL
);

CREATE TABLE lti_members (
    class TEXT NOT NULL,
    learner TEXT NOT NULL,
    subject TEXT NOT NULL, -- the platform's id for them
    PRIMARY KEY (class, learner)
);

CREATE TABLE lti_links (
    class TEXT NOT NULL,
    assignment TEXT NOT NULL,
    target TEXT NOT NULL, -- JSON
    line_item TEXT, -- the address of its column in the platform's gradebook
    PRIMARY KEY (class, assignment)
);

-- The outbox of grades.
CREATE TABLE lti_scores (
    class TEXT NOT NULL,
    assignment TEXT NOT NULL,
    learner TEXT NOT NULL,
    revision BIGINT NOT NULL, -- one more for each change
    changed_at BIGINT NOT NULL,
    due_at BIGINT, -- null while the platform is up to date
    claimed_until BIGINT NOT NULL DEFAULT 0,
    sent TEXT, -- JSON: what the platform has
    reason TEXT, -- why it has not arrived
    PRIMARY KEY (class, assignment, learner)
);
CREATE INDEX lti_scores_by_time ON lti_scores (due_at) WHERE due_at IS NOT NULL;

-- Jobe's file cache.
CREATE TABLE cached_files (
    id TEXT PRIMARY KEY,
    bytes BIGINT NOT NULL,
    used_at BIGINT NOT NULL,
    content TEXT NOT NULL -- base64
);
