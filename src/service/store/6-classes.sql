CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE members (
    class TEXT NOT NULL,
    learner TEXT NOT NULL,
    role TEXT NOT NULL,
    name TEXT,
    logins TEXT NOT NULL, -- a JSON list of what else a gradebook may know them by
    link TEXT NOT NULL, -- random; a sign-in link works while it holds this
    submitted BIGINT NOT NULL DEFAULT 0, -- keeps two submissions from both taking the last attempt
    PRIMARY KEY (class, learner)
);
CREATE INDEX members_by_learner ON members (learner);

CREATE TABLE assignments (
    class TEXT NOT NULL,
    id TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    terms TEXT NOT NULL, -- JSON
    PRIMARY KEY (class, id)
);

CREATE TABLE extensions (
    class TEXT NOT NULL,
    assignment TEXT NOT NULL,
    learner TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (class, assignment, learner)
);

CREATE TABLE marks (
    class TEXT NOT NULL,
    assignment TEXT NOT NULL,
    learner TEXT NOT NULL,
    problem TEXT NOT NULL,
    mark TEXT NOT NULL, -- JSON
    PRIMARY KEY (class, assignment, learner, problem)
);

CREATE TABLE grade_changes (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    assignment TEXT NOT NULL, -- empty for every assignment that has the problem
    learner TEXT NOT NULL, -- empty for the whole class
    actor TEXT NOT NULL, -- empty for the site
    created_at BIGINT NOT NULL,
    details TEXT NOT NULL -- JSON
);
CREATE INDEX grade_changes_by_assignment ON grade_changes (class, assignment, created_at);

-- Empty outside a class.
ALTER TABLE submissions ADD COLUMN class TEXT NOT NULL DEFAULT '';
-- JSON: for each assignment that was open then, whether it had an attempt left for this.
ALTER TABLE submissions ADD COLUMN admissions TEXT NOT NULL DEFAULT '{}';
CREATE INDEX submissions_by_class ON submissions (class, problem, learner, created_at) WHERE class <> '';

-- A class's regrade keeps its results in `previews` until it is applied.
ALTER TABLE regrades ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE regrades ADD COLUMN applied_at BIGINT;

CREATE TABLE previews (
    regrade TEXT NOT NULL,
    submission TEXT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    version TEXT NOT NULL,
    verdict TEXT NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    max_score DOUBLE PRECISION NOT NULL,
    created_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    grading TEXT,
    PRIMARY KEY (regrade, submission)
);
CREATE INDEX previews_by_submission ON previews (submission);
