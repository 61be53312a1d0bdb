//! The tables, as both databases have them.

diesel::table! {
    organization (id) {
        id -> BigInt,
        name -> Text,
        secret -> Binary,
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
    }
}

diesel::table! {
    api_keys (id) {
        id -> BigInt,
        token_hash -> Text,
        user_id -> BigInt,
        created_at -> BigInt,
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
        ends_at -> Nullable<BigInt>,
        created_at -> BigInt,
        updated_at -> BigInt,
        settings -> Text,
        draft -> Nullable<Text>,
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
        submission -> Nullable<Text>,
        digest -> BigInt,
        last_edit -> BigInt,
        created_at -> BigInt,
        updated_at -> BigInt,
        search -> Text,
        people -> Text,
        answers -> Text,
        notes -> Text,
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
    /// On SQLite this table is in a file of its own. See `migrations/window`.
    rate_limit_hits (key, expires_at, mark) {
        key -> BigInt,
        expires_at -> BigInt,
        mark -> BigInt,
        cost -> BigInt,
    }
}

diesel::joinable!(sign_ins -> users (user_id));
diesel::joinable!(api_keys -> users (user_id));
diesel::joinable!(tallies -> forms (form_id));
diesel::joinable!(file_contents -> files (token));

diesel::allow_tables_to_appear_in_same_query!(users, sign_ins, api_keys);
diesel::allow_tables_to_appear_in_same_query!(forms, tallies);
diesel::allow_tables_to_appear_in_same_query!(files, file_contents);
