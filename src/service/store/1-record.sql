-- For SQLite and PostgreSQL alike. Times are microseconds since 1970. A migration never changes once it is released.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE submissions (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    learner TEXT NOT NULL, -- empty where the site named none
    problem TEXT NOT NULL,
    version TEXT NOT NULL, -- the problem's when it was submitted
    language TEXT NOT NULL,
    locale TEXT NOT NULL,
    callback_url TEXT,
    idempotency_key TEXT,
    created_at BIGINT NOT NULL,
    edition BIGINT -- of the result that counts; null until there is one
);
CREATE UNIQUE INDEX submissions_by_key ON submissions (learner, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX submissions_by_learner ON submissions (learner, kind, created_at);
CREATE INDEX submissions_by_problem ON submissions (problem, kind, created_at);
CREATE INDEX submissions_by_kind ON submissions (kind, created_at);

-- Apart, so that lists and grades never read a source.
CREATE TABLE contents (
    submission TEXT PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    content TEXT NOT NULL
);

CREATE TABLE results (
    submission TEXT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    edition BIGINT NOT NULL, -- 0, then one more for each regrade
    regrade TEXT NOT NULL,
    version TEXT NOT NULL,
    verdict TEXT NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    max_score DOUBLE PRECISION NOT NULL,
    created_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    explanation TEXT,
    PRIMARY KEY (submission, edition)
);
CREATE INDEX results_by_regrade ON results (regrade) WHERE regrade <> '';

-- Unfinished work. A result is written only by the transaction that deletes its job.
CREATE TABLE jobs (
    id TEXT PRIMARY KEY,
    submission TEXT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    priority TEXT NOT NULL,
    regrade TEXT NOT NULL DEFAULT '',
    starts BIGINT NOT NULL DEFAULT 0,
    started_at BIGINT,
    created_at BIGINT NOT NULL,
    unexplained TEXT
);
CREATE INDEX jobs_by_submission ON jobs (submission);

CREATE TABLE regrades (
    id TEXT PRIMARY KEY,
    problem TEXT NOT NULL,
    version TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE deliveries (
    submission TEXT PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    tries BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX deliveries_by_time ON deliveries (due_at);

CREATE TABLE drafts (
    learner TEXT NOT NULL,
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    edited_at BIGINT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (learner, problem, language)
);

CREATE TABLE answers (
    learner TEXT NOT NULL,
    lesson TEXT NOT NULL,
    question BIGINT NOT NULL,
    choice BIGINT NOT NULL,
    PRIMARY KEY (learner, lesson, question)
);

CREATE TABLE revocations (
    learner_hash TEXT PRIMARY KEY, -- it outlives an erased learner
    revoked_at BIGINT NOT NULL
);
