-- The sliding window's log. It is disposable, so it is made on connecting, has no versions and skips the WAL.
CREATE UNLOGGED TABLE IF NOT EXISTS rate_limit_hits (
    key BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    mark BIGINT NOT NULL, -- tells a repeat of this hit from a new one
    cost BIGINT NOT NULL,
    PRIMARY KEY (key, expires_at, mark)
);
