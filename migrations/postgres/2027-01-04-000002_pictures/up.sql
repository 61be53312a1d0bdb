-- Hosts' pictures. Several forms may show one, and one that nothing shows is deleted after a while.
CREATE TABLE pictures (
    name TEXT PRIMARY KEY,
    kept_until BIGINT NOT NULL -- even if nothing shows it
);
CREATE TABLE picture_contents (
    name TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE,
    width BIGINT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (name, width)
);
CREATE TABLE picture_uses (
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    name TEXT NOT NULL REFERENCES pictures,
    PRIMARY KEY (form_id, name)
);
CREATE INDEX picture_uses_by_name ON picture_uses (name);
CREATE INDEX responses_shown ON responses (form_id, id) WHERE shown;
