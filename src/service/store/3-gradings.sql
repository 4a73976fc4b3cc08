-- The whole grading, untranslated and with its hidden tests. Where it is set, `body` is JSON's null.
-- It has a column of its own because an older server, which may still be running, shows `body` to learners as it is.
ALTER TABLE results ADD COLUMN grading TEXT;
