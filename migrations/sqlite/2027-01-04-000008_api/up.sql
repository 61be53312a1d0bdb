ALTER TABLE api_keys ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE api_keys ADD COLUMN read_only BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE api_keys ADD COLUMN form_id BIGINT REFERENCES forms ON DELETE CASCADE; -- null for all of its user's
ALTER TABLE api_keys ADD COLUMN per_minute BIGINT; -- to show; the figure that counts is signed into the key
ALTER TABLE api_keys ADD COLUMN last_used_at BIGINT;

-- What calls with an Idempotency-Key made, for a day. It holds hashes and ids, and nothing personal.
CREATE TABLE api_calls (
    key_id BIGINT NOT NULL REFERENCES api_keys ON DELETE CASCADE,
    name TEXT NOT NULL,
    request TEXT NOT NULL,
    outcome TEXT NOT NULL, -- JSON
    created_at BIGINT NOT NULL,
    PRIMARY KEY (key_id, name)
);
CREATE INDEX api_calls_by_age ON api_calls (created_at);

CREATE TABLE webhooks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    form_id BIGINT REFERENCES forms ON DELETE CASCADE, -- null for all of its user's
    url TEXT NOT NULL,
    secret TEXT NOT NULL,
    triggers TEXT NOT NULL, -- JSON
    paused BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);

-- The webhooks' outbox and their log. A body that tells of a response goes with that response.
CREATE TABLE webhook_deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook_id BIGINT NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    form_id BIGINT REFERENCES forms ON DELETE CASCADE,
    response_id BIGINT REFERENCES responses ON DELETE CASCADE,
    message_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    delivered BOOLEAN NOT NULL,
    attempts BIGINT NOT NULL,
    next_try_at BIGINT, -- null once it is settled
    result TEXT NOT NULL, -- of the last attempt
    created_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX webhook_deliveries_by_turn ON webhook_deliveries (webhook_id, next_try_at, id) WHERE next_try_at IS NOT NULL;
CREATE INDEX webhook_deliveries_by_webhook ON webhook_deliveries (webhook_id, id);
CREATE INDEX webhook_deliveries_by_form ON webhook_deliveries (form_id);
CREATE INDEX webhook_deliveries_by_response ON webhook_deliveries (response_id);
CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (created_at);

-- A webhook may want to hear of this form. Every reply reads this row anyway, so without one it asks nothing more.
ALTER TABLE tallies ADD COLUMN hooked BOOLEAN NOT NULL DEFAULT FALSE;
