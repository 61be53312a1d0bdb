-- Instants are milliseconds since the Unix epoch. Columns marked JSON are described in docs/architecture.md.

CREATE TABLE organization (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    secret BLOB NOT NULL,
    look TEXT NOT NULL -- JSON: the logo and the default theme
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    email TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    admin BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE api_keys (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);

-- An event is a form of kind 'event', whose settings hold its time and place.
CREATE TABLE forms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    slug TEXT NOT NULL,
    uid TEXT NOT NULL,
    owner_id BIGINT NOT NULL REFERENCES users,
    parent_id BIGINT REFERENCES forms ON DELETE SET NULL,
    version_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    settings TEXT NOT NULL, -- JSON
    draft TEXT, -- JSON: the questions with changes that guests do not see yet
    UNIQUE (kind, slug)
);
CREATE INDEX forms_by_parent ON forms (parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE form_versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    definition TEXT NOT NULL -- JSON, never changed
);
CREATE INDEX form_versions_by_form ON form_versions (form_id);

-- Apart from forms, because every reply rewrites this row. The five statuses count people.
CREATE TABLE tallies (
    form_id INTEGER PRIMARY KEY REFERENCES forms ON DELETE CASCADE,
    revision BIGINT NOT NULL, -- rises when the form's settings or questions change
    responses BIGINT NOT NULL,
    going BIGINT NOT NULL,
    maybe BIGINT NOT NULL,
    declined BIGINT NOT NULL,
    waitlisted BIGINT NOT NULL,
    pending BIGINT NOT NULL,
    last_turn BIGINT NOT NULL,
    digest_due BIGINT NOT NULL
);

CREATE TABLE places (
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    question TEXT NOT NULL,
    choice TEXT NOT NULL,
    taken BIGINT NOT NULL,
    PRIMARY KEY (form_id, question, choice)
);

CREATE TABLE invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    identity TEXT NOT NULL, -- a hash of the email address, or else of the names and phone number
    secret TEXT NOT NULL,
    code TEXT NOT NULL, -- the random end of the short code
    revoked BOOLEAN NOT NULL,
    invited BOOLEAN NOT NULL,
    email TEXT,
    phone TEXT,
    extra_guests BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    search TEXT NOT NULL,
    members TEXT NOT NULL, -- JSON
    tags TEXT NOT NULL, -- JSON
    UNIQUE (form_id, identity)
);
CREATE INDEX invitations_by_form ON invitations (form_id, id);

CREATE TABLE responses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    version_id BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    secret TEXT NOT NULL,
    status TEXT NOT NULL,
    party BIGINT NOT NULL,
    turn BIGINT, -- the order on the waitlist
    name TEXT NOT NULL,
    email TEXT,
    verified BOOLEAN NOT NULL, -- the guest proved the email address, or the host listed it
    invitation_id BIGINT REFERENCES invitations ON DELETE SET NULL,
    approval TEXT NOT NULL,
    language TEXT NOT NULL,
    shown BOOLEAN NOT NULL, -- the guest agreed to be named on the event's page
    submission TEXT,
    digest BIGINT NOT NULL, -- of the fields that came with the submission
    last_edit BIGINT NOT NULL, -- tells a double click on Save from a new edit
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    search TEXT NOT NULL, -- folded; it starts with the name, so it also sorts by name
    people TEXT NOT NULL, -- JSON
    answers TEXT NOT NULL, -- JSON
    notes TEXT NOT NULL -- JSON: answers to host-only questions
);
CREATE INDEX responses_by_form ON responses (form_id, id);
CREATE INDEX responses_by_email ON responses (form_id, email) WHERE email IS NOT NULL;
CREATE INDEX responses_by_turn ON responses (form_id, turn) WHERE turn IS NOT NULL;
CREATE UNIQUE INDEX responses_by_submission ON responses (form_id, submission, digest) WHERE submission IS NOT NULL;
CREATE UNIQUE INDEX responses_by_invitation ON responses (invitation_id) WHERE invitation_id IS NOT NULL;

CREATE TABLE response_revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    response_id BIGINT NOT NULL REFERENCES responses ON DELETE CASCADE,
    replaced_at BIGINT NOT NULL,
    replaced_by TEXT NOT NULL,
    snapshot TEXT NOT NULL -- JSON
);
CREATE INDEX response_revisions_by_response ON response_revisions (response_id);

-- The mark that a deleted response leaves. It holds nothing personal.
CREATE TABLE deleted_responses (
    id BIGINT PRIMARY KEY,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    status TEXT NOT NULL,
    party BIGINT NOT NULL,
    deleted_at BIGINT NOT NULL
);
CREATE INDEX deleted_responses_by_form ON deleted_responses (form_id);

CREATE TABLE files (
    token TEXT PRIMARY KEY,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    response_id BIGINT REFERENCES responses ON DELETE CASCADE, -- null until it is submitted
    name TEXT NOT NULL,
    media_type TEXT NOT NULL,
    size BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX files_by_form ON files (form_id, size);
CREATE INDEX files_by_response ON files (response_id);

-- Apart from files, so that submitting one does not rewrite its bytes.
CREATE TABLE file_contents (
    token TEXT PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    content BLOB NOT NULL
);

-- Mail to many guests. Its jobs are written when its time comes.
CREATE TABLE mailings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    kind TEXT NOT NULL,
    audience TEXT NOT NULL, -- a query string
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    send_at BIGINT NOT NULL,
    last_guest BIGINT NOT NULL,
    done BOOLEAN NOT NULL
);
CREATE INDEX mailings_by_form ON mailings (form_id);
CREATE INDEX mailings_by_time ON mailings (done, send_at);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT REFERENCES forms ON DELETE CASCADE,
    response_id BIGINT REFERENCES responses ON DELETE CASCADE,
    invitation_id BIGINT REFERENCES invitations ON DELETE CASCADE,
    mailing_id BIGINT,
    recipient TEXT,
    language TEXT, -- of the page on which a stranger asked for it
    notice TEXT NOT NULL, -- JSON
    priority BIGINT NOT NULL,
    state TEXT NOT NULL,
    attempts BIGINT NOT NULL,
    next_try_at BIGINT, -- null once it is settled
    last_error TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX outbox_by_turn ON outbox (priority, next_try_at) WHERE next_try_at IS NOT NULL;
CREATE INDEX outbox_by_form ON outbox (form_id, state);
CREATE INDEX outbox_by_response ON outbox (response_id);
CREATE INDEX outbox_by_invitation ON outbox (invitation_id) WHERE invitation_id IS NOT NULL;

CREATE TABLE verifications (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form_id BIGINT NOT NULL REFERENCES forms ON DELETE CASCADE,
    email TEXT NOT NULL,
    code TEXT NOT NULL,
    secret TEXT NOT NULL,
    tries BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX verifications_by_email ON verifications (form_id, email);

CREATE TABLE contacts (
    email TEXT PRIMARY KEY,
    unsubscribed_at BIGINT
);
