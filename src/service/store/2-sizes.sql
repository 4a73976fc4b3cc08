-- The bytes of a submission and its first result, which count towards its learner's storage limit.
ALTER TABLE submissions ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;
