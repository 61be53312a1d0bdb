ALTER TABLE responses ADD COLUMN arrived BIGINT NOT NULL DEFAULT 0; -- how many of a party that is going have come
ALTER TABLE responses ADD COLUMN arrivals TEXT NOT NULL DEFAULT '[]'; -- JSON: who was checked in, when and by whom
ALTER TABLE tallies ADD COLUMN arrived BIGINT NOT NULL DEFAULT 0;

-- The latest change or deletion of each response, in the order of commits. A new response needs no row.
CREATE TABLE response_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    response_id BIGINT NOT NULL UNIQUE
);
CREATE INDEX response_changes_by_form ON response_changes (form_id, id);

-- What doors have done, so that sending it again changes nothing. It holds nothing personal.
CREATE TABLE door_acts (
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    act TEXT NOT NULL,
    response_id BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (form_id, act)
);
