
-- Challenges and tickets that were met. Each is good once.
CREATE TABLE spent_challenges (
    id TEXT PRIMARY KEY,
    form_id BIGINT REFERENCES forms ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

-- Replies that filled in the honeypot.
CREATE TABLE spam (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    mark BIGINT NOT NULL, -- tells a repeat from a new one
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    fields TEXT NOT NULL, -- JSON: the sanitized reply as a form's fields
    UNIQUE (form_id, mark)
);

-- One row an incident.
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    severe BOOLEAN NOT NULL,
    dismissed BOOLEAN NOT NULL,
    title TEXT NOT NULL,
    advice TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);

CREATE TABLE address_ranges (
    network TEXT PRIMARY KEY,
    standing TEXT NOT NULL,
    note TEXT NOT NULL
);

-- Mail that has left, for the daily budget.
CREATE TABLE mail_hours (
    hour BIGINT PRIMARY KEY,
    sent BIGINT NOT NULL
);
