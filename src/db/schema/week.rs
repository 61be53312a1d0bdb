//! Helpers’ links and marked moments.

diesel::table! {
    marks (id) {
        id -> BigInt,
        form_id -> BigInt,
        label -> Text,
        last_response -> BigInt,
        created_at -> BigInt,
    }
}

diesel::table! {
    marked_responses (id) {
        id -> BigInt,
        mark_id -> BigInt,
        response_id -> Nullable<BigInt>,
        snapshot -> Text,
    }
}

diesel::table! {
    helper_links (id) {
        id -> BigInt,
        form_id -> BigInt,
        secret -> Text,
        kind -> Text,
        label -> Text,
        scope -> Text,
        mark_id -> Nullable<BigInt>,
        expires_at -> BigInt,
    }
}

diesel::allow_tables_to_appear_in_same_query!(marks, marked_responses);
