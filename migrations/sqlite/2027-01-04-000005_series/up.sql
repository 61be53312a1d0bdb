-- Each date of a series is an event of its own.
CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    rule TEXT NOT NULL, -- JSON
    next_turn BIGINT NOT NULL -- the first of the rule's days that is neither made nor skipped
);

ALTER TABLE forms ADD COLUMN series_id BIGINT REFERENCES series;
-- These two follow from the settings, and are here to be searched.
ALTER TABLE forms ADD COLUMN listed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE forms ADD COLUMN finishes_at BIGINT;
CREATE INDEX forms_by_listing ON forms (listed, finishes_at);
CREATE INDEX forms_by_series ON forms (series_id, finishes_at) WHERE series_id IS NOT NULL;

CREATE TABLE series_dates (
    form_id INTEGER PRIMARY KEY REFERENCES forms ON DELETE CASCADE,
    turn BIGINT NOT NULL, -- which of the rule's days it is
    settled TEXT NOT NULL -- JSON: the date as it was when its host last said which dates a change is for
);

-- What became of the other dates that a guest ticked along with one reply.
CREATE TABLE joint_replies (
    lead_id BIGINT NOT NULL REFERENCES responses ON DELETE CASCADE,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    response_id BIGINT REFERENCES responses ON DELETE CASCADE, -- null if it was refused
    refusal TEXT NOT NULL,
    PRIMARY KEY (lead_id, form_id)
);
CREATE INDEX joint_replies_by_form ON joint_replies (form_id);
CREATE INDEX joint_replies_by_response ON joint_replies (response_id);

-- Only confirmed addresses are kept.
CREATE TABLE followers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    email TEXT NOT NULL UNIQUE,
    language TEXT NOT NULL,
    confirmed_at BIGINT NOT NULL
);

-- Mail to the followers. Its jobs are written a chunk at a time.
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT REFERENCES forms ON DELETE SET NULL,
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    recipients BIGINT NOT NULL,
    last_follower BIGINT -- null once every job is written
);
