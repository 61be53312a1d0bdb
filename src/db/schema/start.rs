//! Accounts, forms, replies and mail.

diesel::table! {
    organization (id) {
        id -> BigInt,
        name -> Text,
        secret -> Binary,
        look -> Text,
    }
}

diesel::table! {
    users (id) {
        id -> BigInt,
        email -> Text,
        password_hash -> Text,
        admin -> Bool,
        created_at -> BigInt,
    }
}

diesel::table! {
    sign_ins (token_hash) {
        token_hash -> Text,
        user_id -> BigInt,
        created_at -> BigInt,
        expires_at -> BigInt,
        device -> Text,
        address -> Text,
    }
}

diesel::table! {
    api_keys (id) {
        id -> BigInt,
        token_hash -> Text,
        user_id -> BigInt,
        created_at -> BigInt,
        name -> Text,
        read_only -> Bool,
        form_id -> Nullable<BigInt>,
        per_minute -> Nullable<BigInt>,
        last_used_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    forms (id) {
        id -> BigInt,
        kind -> Text,
        slug -> Text,
        uid -> Text,
        owner_id -> BigInt,
        parent_id -> Nullable<BigInt>,
        version_id -> BigInt,
        sequence -> BigInt,
        created_at -> BigInt,
        updated_at -> BigInt,
        settings -> Text,
        draft -> Nullable<Text>,
        series_id -> Nullable<BigInt>,
        listed -> Bool,
        finishes_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    form_versions (id) {
        id -> BigInt,
        form_id -> BigInt,
        created_at -> BigInt,
        definition -> Text,
    }
}

diesel::table! {
    tallies (form_id) {
        form_id -> BigInt,
        revision -> BigInt,
        responses -> BigInt,
        going -> BigInt,
        maybe -> BigInt,
        declined -> BigInt,
        waitlisted -> BigInt,
        pending -> BigInt,
        last_turn -> BigInt,
        digest_due -> BigInt,
        arrived -> BigInt,
        hooked -> Bool,
    }
}

diesel::table! {
    places (form_id, question, choice) {
        form_id -> BigInt,
        question -> Text,
        choice -> Text,
        taken -> BigInt,
    }
}

diesel::table! {
    invitations (id) {
        id -> BigInt,
        form_id -> BigInt,
        identity -> Text,
        secret -> Text,
        code -> Text,
        revoked -> Bool,
        invited -> Bool,
        email -> Nullable<Text>,
        phone -> Nullable<Text>,
        extra_guests -> BigInt,
        created_at -> BigInt,
        search -> Text,
        members -> Text,
        tags -> Text,
    }
}

diesel::table! {
    responses (id) {
        id -> BigInt,
        form_id -> BigInt,
        version_id -> BigInt,
        revision -> BigInt,
        secret -> Text,
        status -> Text,
        party -> BigInt,
        turn -> Nullable<BigInt>,
        name -> Text,
        email -> Nullable<Text>,
        verified -> Bool,
        invitation_id -> Nullable<BigInt>,
        approval -> Text,
        language -> Text,
        shown -> Bool,
        submission -> Nullable<Text>,
        digest -> BigInt,
        last_edit -> BigInt,
        created_at -> BigInt,
        updated_at -> BigInt,
        search -> Text,
        people -> Text,
        answers -> Text,
        notes -> Text,
        arrived -> BigInt,
        arrivals -> Text,
    }
}

diesel::table! {
    response_revisions (id) {
        id -> BigInt,
        response_id -> BigInt,
        replaced_at -> BigInt,
        replaced_by -> Text,
        snapshot -> Text,
    }
}

diesel::table! {
    deleted_responses (id) {
        id -> BigInt,
        form_id -> BigInt,
        status -> Text,
        party -> BigInt,
        deleted_at -> BigInt,
    }
}

diesel::table! {
    files (token) {
        token -> Text,
        form_id -> BigInt,
        response_id -> Nullable<BigInt>,
        name -> Text,
        media_type -> Text,
        size -> BigInt,
        created_at -> BigInt,
    }
}

diesel::table! {
    file_contents (token) {
        token -> Text,
        content -> Binary,
    }
}

diesel::table! {
    mailings (id) {
        id -> BigInt,
        form_id -> BigInt,
        kind -> Text,
        audience -> Text,
        subject -> Text,
        body -> Text,
        send_at -> BigInt,
        last_guest -> BigInt,
        done -> Bool,
    }
}

diesel::table! {
    outbox (id) {
        id -> BigInt,
        form_id -> Nullable<BigInt>,
        response_id -> Nullable<BigInt>,
        invitation_id -> Nullable<BigInt>,
        mailing_id -> Nullable<BigInt>,
        recipient -> Nullable<Text>,
        language -> Nullable<Text>,
        notice -> Text,
        priority -> BigInt,
        state -> Text,
        attempts -> BigInt,
        next_try_at -> Nullable<BigInt>,
        last_error -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    verifications (id) {
        id -> BigInt,
        form_id -> BigInt,
        email -> Text,
        code -> Text,
        secret -> Text,
        tries -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    contacts (email) {
        email -> Text,
        unsubscribed_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    /// On SQLite this table is in a file of its own. See `migrations/window`.
    rate_limit_hits (key, expires_at, mark) {
        key -> BigInt,
        expires_at -> BigInt,
        mark -> BigInt,
        cost -> BigInt,
    }
}

diesel::joinable!(sign_ins -> users (user_id));
diesel::joinable!(tallies -> forms (form_id));
diesel::joinable!(file_contents -> files (token));

diesel::allow_tables_to_appear_in_same_query!(users, sign_ins);
diesel::allow_tables_to_appear_in_same_query!(forms, tallies);
diesel::allow_tables_to_appear_in_same_query!(files, file_contents);
diesel::allow_tables_to_appear_in_same_query!(invitations, responses);
