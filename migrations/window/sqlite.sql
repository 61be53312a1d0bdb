-- The sliding window's log, in limits.db. It is disposable, so it is made on connecting and has no versions.
CREATE TABLE IF NOT EXISTS rate_limit_hits (
    key BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    mark BIGINT NOT NULL, -- tells a repeat of this hit from a new one
    cost BIGINT NOT NULL,
    PRIMARY KEY (key, expires_at, mark)
) WITHOUT ROWID;
