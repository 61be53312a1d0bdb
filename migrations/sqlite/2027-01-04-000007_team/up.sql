-- What a member's list of sign-ins shows.
ALTER TABLE sign_ins ADD COLUMN device TEXT NOT NULL DEFAULT '';
ALTER TABLE sign_ins ADD COLUMN address TEXT NOT NULL DEFAULT '';

-- Each date of a series has a row. A further form has none: it follows its event.
CREATE TABLE shares (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    role TEXT NOT NULL,
    PRIMARY KEY (user_id, form_id)
);
CREATE INDEX shares_by_form ON shares (form_id);

CREATE TABLE team_invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    secret TEXT NOT NULL,
    email TEXT, -- without one, whoever has the link chooses it
    admin BOOLEAN NOT NULL,
    inviter_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE authenticators (
    user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    secret BLOB NOT NULL,
    last_step BIGINT NOT NULL, -- of the latest code used. No code up to it passes again.
    failures BIGINT NOT NULL, -- in a row
    next_try_at BIGINT NOT NULL
);

CREATE TABLE recovery_codes (
    user_id BIGINT NOT NULL REFERENCES authenticators ON DELETE CASCADE,
    code_hash TEXT NOT NULL,
    PRIMARY KEY (user_id, code_hash)
);

-- An entry outlives its member and its form, so it copies their names. It holds nothing of a guest's.
CREATE TABLE audit_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    actor TEXT NOT NULL, -- a member's address, or empty for the command line
    via TEXT NOT NULL,
    kind TEXT NOT NULL,
    words TEXT NOT NULL,
    form_id BIGINT REFERENCES forms ON DELETE SET NULL,
    form_title TEXT NOT NULL,
    times BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX audit_entries_by_actor ON audit_entries (actor, id);
CREATE INDEX audit_entries_by_form ON audit_entries (form_id, id);
