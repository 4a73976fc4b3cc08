-- The latest audit of each problem of an assignment, or how far it has got.
CREATE TABLE audits (
    class TEXT NOT NULL,
    assignment TEXT NOT NULL,
    problem TEXT NOT NULL,
    id TEXT NOT NULL, -- random, so that a run that was replaced or erased writes nothing
    updated_at BIGINT NOT NULL,
    state TEXT NOT NULL, -- JSON
    PRIMARY KEY (class, assignment, problem)
);
