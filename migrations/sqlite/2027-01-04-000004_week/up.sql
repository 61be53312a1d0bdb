-- A moment that a host marked, such as "sent to the caterer".
CREATE TABLE marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    label TEXT NOT NULL,
    last_response BIGINT NOT NULL, -- any higher id came later
    created_at BIGINT NOT NULL
);
CREATE INDEX marks_by_form ON marks (form_id);

-- What a response said at a mark, written when it first changes afterwards.
CREATE TABLE marked_responses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mark_id BIGINT NOT NULL REFERENCES marks ON DELETE CASCADE,
    response_id BIGINT REFERENCES responses ON DELETE CASCADE, -- null once it is deleted, and only its counts are left
    snapshot TEXT NOT NULL -- JSON
);
CREATE UNIQUE INDEX marked_responses_by_mark ON marked_responses (mark_id, response_id);
CREATE INDEX marked_responses_by_response ON marked_responses (response_id);

CREATE TABLE helper_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    secret TEXT NOT NULL,
    kind TEXT NOT NULL,
    label TEXT NOT NULL,
    scope TEXT NOT NULL, -- JSON: the columns and the filter
    mark_id BIGINT REFERENCES marks ON DELETE SET NULL, -- it also shows the changes since this mark
    expires_at BIGINT NOT NULL
);
CREATE INDEX helper_links_by_form ON helper_links (form_id);
