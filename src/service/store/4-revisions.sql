ALTER TABLE drafts ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
-- A JSON list, which is empty for a draft of one unnamed file. `source` repeats the entry file.
ALTER TABLE drafts ADD COLUMN files TEXT NOT NULL DEFAULT '[]';

-- Texts that a draft once held, or that lost against it.
CREATE TABLE draft_history (
    learner TEXT NOT NULL,
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    hash TEXT NOT NULL, -- of `code`, so that a text is kept once
    major BIGINT NOT NULL, -- 0 where only a small edit replaced it
    replaced_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (learner, problem, language, hash)
);

CREATE TABLE voided_tokens (
    hash TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
