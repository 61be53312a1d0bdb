//! Repeatable calls, and webhooks.

diesel::table! {
    api_calls (key_id, name) {
        key_id -> BigInt,
        name -> Text,
        request -> Text,
        outcome -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    webhooks (id) {
        id -> BigInt,
        user_id -> BigInt,
        form_id -> Nullable<BigInt>,
        url -> Text,
        secret -> Text,
        triggers -> Text,
        paused -> Bool,
        created_at -> BigInt,
    }
}

diesel::table! {
    webhook_deliveries (id) {
        id -> BigInt,
        webhook_id -> BigInt,
        form_id -> Nullable<BigInt>,
        response_id -> Nullable<BigInt>,
        message_id -> Text,
        kind -> Text,
        delivered -> Bool,
        attempts -> BigInt,
        next_try_at -> Nullable<BigInt>,
        result -> Text,
        created_at -> BigInt,
        body -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(webhooks, webhook_deliveries);
